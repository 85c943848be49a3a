CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.attempts (
    id character varying NOT NULL,
    team_id character varying NOT NULL,
    case_id character varying,
    invoice_id character varying NOT NULL,
    cause character varying NOT NULL,
    actor character varying NOT NULL,
    method jsonb,
    amount bigint NOT NULL,
    currency character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    lease_until timestamp with time zone NOT NULL,
    resendable boolean NOT NULL,
    outcome character varying,
    ended_at timestamp with time zone,
    decline jsonb,
    charge_id character varying,
    seen_at timestamp with time zone
);
CREATE TABLE public.breaches (
    promise character varying NOT NULL,
    subject character varying NOT NULL,
    team_id character varying NOT NULL,
    text character varying NOT NULL,
    invoice_id character varying,
    amount bigint NOT NULL,
    currency character varying,
    in_stripe boolean NOT NULL,
    certain boolean NOT NULL,
    since timestamp with time zone
);
CREATE TABLE public.card_setups (
    id character varying NOT NULL,
    team_id character varying NOT NULL,
    actor character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    lease_until timestamp with time zone,
    done boolean NOT NULL,
    intent_id character varying,
    check_at timestamp with time zone,
    verification_url character varying,
    warning_id character varying,
    for_ended boolean DEFAULT false NOT NULL,
    named jsonb
);
CREATE TABLE public.card_warnings (
    id character varying NOT NULL,
    team_id character varying NOT NULL,
    subscription_id character varying NOT NULL,
    card jsonb NOT NULL,
    currency character varying NOT NULL,
    renews_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    send_at timestamp with time zone,
    sends integer NOT NULL,
    warned_at timestamp with time zone,
    outcome character varying
);
CREATE TABLE public.cases (
    id character varying NOT NULL,
    team_id character varying NOT NULL,
    shadow boolean NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    grace_ends_at timestamp with time zone NOT NULL,
    retried_at timestamp with time zone,
    released_at timestamp with time zone,
    unreachable boolean NOT NULL,
    restricted_at timestamp with time zone,
    policy jsonb NOT NULL,
    notices jsonb NOT NULL,
    cancels jsonb NOT NULL,
    lease_until timestamp with time zone,
    closed_at timestamp with time zone,
    outcome character varying,
    decline_code character varying,
    recovered_by character varying,
    blocked_at timestamp with time zone,
    told_deadline timestamp with time zone,
    paid_but_still_restricted_at timestamp with time zone,
    cancelled_at timestamp with time zone,
    policy_name character varying DEFAULT 'default'::character varying NOT NULL,
    experiment character varying,
    grace_days integer GENERATED ALWAYS AS (((policy ->> 'grace_days'::text))::integer) STORED,
    deadline jsonb,
    hold character varying,
    owed_notice jsonb,
    extended_until timestamp with time zone,
    blocking_since timestamp with time zone,
    outlook jsonb DEFAULT '{}'::jsonb NOT NULL,
    told text DEFAULT 'safe'::text NOT NULL
);
CREATE TABLE public.debts (
    id text NOT NULL,
    invoice_id text NOT NULL,
    state text NOT NULL,
    standing text NOT NULL,
    action jsonb,
    manual_review jsonb,
    dormant boolean NOT NULL,
    case_id text,
    first_case_id text,
    handover jsonb,
    owed_at timestamp with time zone,
    chased_from timestamp with time zone,
    write_off_at timestamp with time zone,
    failed_amount bigint NOT NULL,
    paid_offset bigint NOT NULL,
    methods jsonb NOT NULL,
    backups jsonb NOT NULL,
    old_defaults jsonb,
    ignored_triggers jsonb NOT NULL,
    declined_charge_id text,
    stripe_retries text,
    irreplaceable boolean NOT NULL,
    recovered_by text,
    recovered_after text,
    paid_twice boolean NOT NULL,
    planned_write_off_at timestamp with time zone
);
CREATE TABLE public.dismissals (
    id character varying NOT NULL,
    since timestamp with time zone,
    at timestamp with time zone NOT NULL,
    actor character varying NOT NULL,
    reason character varying NOT NULL
);
CREATE TABLE public.email_copies (
    message_id text NOT NULL,
    team_id text NOT NULL,
    subject text NOT NULL,
    html text NOT NULL
);
CREATE TABLE public.email_texts (
    topic text NOT NULL,
    language text NOT NULL,
    subject text NOT NULL,
    opening text NOT NULL,
    closing text NOT NULL,
    author text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.events (
    id character varying NOT NULL,
    type character varying NOT NULL,
    customer_id character varying,
    fact character varying,
    state character varying NOT NULL,
    error character varying,
    received_at timestamp with time zone NOT NULL,
    urgent boolean DEFAULT false NOT NULL,
    subscription_id text
);
CREATE TABLE public.findings (
    id character varying NOT NULL,
    kind character varying NOT NULL,
    customer_id character varying,
    team_id character varying,
    text character varying NOT NULL,
    amount bigint,
    currency character varying,
    since timestamp with time zone,
    settled_at timestamp with time zone
);
CREATE TABLE public.installation (
    id boolean NOT NULL,
    record jsonb NOT NULL,
    seen_at timestamp with time zone
);
CREATE TABLE public.invoices (
    id character varying NOT NULL,
    number character varying,
    status character varying NOT NULL,
    currency character varying NOT NULL,
    subtotal bigint NOT NULL,
    total bigint NOT NULL,
    amount_paid bigint NOT NULL,
    amount_remaining bigint NOT NULL,
    period_start timestamp with time zone,
    period_end timestamp with time zone,
    issued_at timestamp with time zone,
    due_at timestamp with time zone,
    paid_at timestamp with time zone,
    pdf_url character varying,
    subscription_id character varying,
    billing_reason character varying,
    automatic boolean NOT NULL,
    team_id character varying NOT NULL,
    settled_at timestamp with time zone,
    read_at timestamp with time zone,
    processing boolean NOT NULL,
    unpayable boolean NOT NULL,
    stripe_attempts integer NOT NULL,
    stripe_will_retry boolean NOT NULL,
    replaces jsonb NOT NULL,
    replacement_id character varying,
    lease_until timestamp with time zone,
    finalization_error character varying,
    paid_by jsonb,
    refunded bigint DEFAULT 0 NOT NULL,
    disputed bigint DEFAULT 0 NOT NULL,
    description character varying,
    auto_advance boolean DEFAULT true NOT NULL,
    lines jsonb,
    paid_by_balance bigint DEFAULT 0 NOT NULL,
    custom_fields jsonb,
    dispute_closed boolean DEFAULT false NOT NULL,
    uncollectible_reason text,
    needed boolean DEFAULT false NOT NULL,
    marked_as_paid bigint,
    voided_at timestamp with time zone,
    marked_uncollectible_at timestamp with time zone,
    books jsonb
);
CREATE VIEW public.invoices_with_debts AS
 SELECT i.id,
    i.number,
    i.status,
    i.currency,
    i.subtotal,
    i.total,
    i.amount_paid,
    i.amount_remaining,
    i.period_start,
    i.period_end,
    i.issued_at,
    i.due_at,
    i.paid_at,
    i.pdf_url,
    i.subscription_id,
    i.billing_reason,
    i.automatic,
    i.team_id,
    i.settled_at,
    i.read_at,
    i.processing,
    i.unpayable,
    i.stripe_attempts,
    i.stripe_will_retry,
    i.replaces,
    i.replacement_id,
    i.lease_until,
    i.finalization_error,
    i.paid_by,
    i.refunded,
    i.disputed,
    i.description,
    i.auto_advance,
    i.lines,
    i.paid_by_balance,
    i.custom_fields,
    i.dispute_closed,
    i.uncollectible_reason,
    i.needed,
    i.marked_as_paid,
    i.voided_at,
    i.marked_uncollectible_at,
    i.books,
    d.state,
    d.action,
    d.manual_review,
    d.case_id,
    d.first_case_id,
    d.owed_at,
    d.chased_from,
    d.write_off_at,
    d.planned_write_off_at,
    d.stripe_retries,
    d.recovered_by,
    d.recovered_after,
    d.failed_amount,
    d.paid_offset,
    (d.dormant IS TRUE) AS dormant,
    COALESCE(d.standing, 'blocking'::text) AS standing,
        CASE
            WHEN (d.state <> ALL (ARRAY['none'::text, 'undecided'::text, 'in_case'::text, 'case_closed'::text])) THEN d.state
            ELSE NULL::text
        END AS not_chased,
    ((d.state = 'in_case'::text) AND (d.id IS NOT NULL) AND ((i.status)::text = ANY ((ARRAY['open'::character varying, 'uncollectible'::character varying])::text[])) AND (d.action IS NULL) AND (d.standing <> 'unused'::text)) AS chased
   FROM (public.invoices i
     LEFT JOIN public.debts d ON ((d.invoice_id = (i.id)::text)));
CREATE TABLE public.kept_reports (
    name character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    figures character varying NOT NULL
);
CREATE TABLE public.marks (
    name character varying NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.messages (
    id character varying NOT NULL,
    team_id character varying NOT NULL,
    case_id character varying,
    stage character varying NOT NULL,
    key character varying NOT NULL,
    recipient character varying NOT NULL,
    address character varying NOT NULL,
    status character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    unanswered integer NOT NULL,
    email jsonb,
    provider_id character varying,
    reports jsonb NOT NULL,
    visited_at timestamp with time zone,
    excused boolean DEFAULT false NOT NULL,
    warning_id character varying,
    backups jsonb DEFAULT '[]'::jsonb NOT NULL
);
CREATE TABLE public.movements (
    id bigint NOT NULL,
    invoice_id text NOT NULL,
    kind text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    booked_at timestamp with time zone NOT NULL,
    happened_at timestamp with time zone,
    decided_by text
);
CREATE SEQUENCE public.movements_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.movements_id_seq OWNED BY public.movements.id;
CREATE TABLE public.named_subscriptions (
    customer_id text NOT NULL,
    id text NOT NULL,
    team_id text
);
CREATE TABLE public.operator_sessions (
    token_hash character varying NOT NULL,
    operator character varying NOT NULL,
    ends_at timestamp with time zone NOT NULL
);
CREATE TABLE public.operators (
    name character varying NOT NULL,
    key_hash character varying NOT NULL,
    added_at timestamp with time zone NOT NULL,
    role character varying DEFAULT 'finance'::character varying NOT NULL
);
CREATE TABLE public.outbox (
    id character varying NOT NULL,
    channel character varying NOT NULL,
    team_id character varying NOT NULL,
    name character varying NOT NULL,
    correlation_id character varying,
    data jsonb,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    tries integer NOT NULL
);
CREATE TABLE public.payments (
    invoice_id character varying NOT NULL,
    team_id character varying NOT NULL,
    amount bigint NOT NULL,
    currency character varying NOT NULL,
    paid_at timestamp with time zone NOT NULL
);
CREATE TABLE public.posted_loose_ends (
    id character varying NOT NULL,
    since timestamp with time zone
);
CREATE TABLE public.processes (
    id character varying NOT NULL,
    policies character varying,
    beats integer NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
CREATE TABLE public.promise_reads (
    team_id character varying NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.pruned (
    name text NOT NULL,
    rows bigint NOT NULL
);
CREATE UNLOGGED TABLE public.stripe_calls (
    endpoint character varying NOT NULL,
    times timestamp with time zone[] NOT NULL,
    closed_until timestamp with time zone
);
CREATE TABLE public.subscriptions (
    id character varying NOT NULL,
    status character varying NOT NULL,
    default_method_id character varying,
    pending_invoice_id character varying,
    team_id character varying NOT NULL,
    customer_id character varying NOT NULL,
    paid_until timestamp with time zone,
    billed_every character varying,
    trial_end timestamp with time zone,
    ended_at timestamp with time zone,
    cancellation jsonb,
    manual_review jsonb,
    cancelled_by_stripe boolean DEFAULT false NOT NULL,
    item_ids jsonb DEFAULT '[]'::jsonb NOT NULL,
    cancel_at timestamp with time zone
);
CREATE TABLE public.teams (
    id character varying NOT NULL,
    name character varying NOT NULL,
    stripe_customer_id character varying NOT NULL,
    plan character varying NOT NULL,
    suspended boolean NOT NULL,
    billing_email character varying,
    locale character varying NOT NULL,
    time_zone character varying NOT NULL,
    policy character varying,
    members jsonb NOT NULL,
    bounced jsonb NOT NULL,
    cancelled boolean NOT NULL,
    customer_deleted boolean NOT NULL,
    erased_at timestamp with time zone,
    case_id character varying,
    state character varying NOT NULL,
    sequence integer NOT NULL,
    review_at timestamp with time zone,
    outages jsonb NOT NULL,
    next_step jsonb,
    next_step_at timestamp with time zone,
    search text GENERATED ALWAYS AS (lower(((((((((id)::text || ' '::text) || (name)::text) || ' '::text) || (stripe_customer_id)::text) || ' '::text) || (COALESCE(billing_email, ''::character varying))::text) || (jsonb_path_query_array(members, '$[*]."email"'::jsonpath))::text))) STORED,
    lease_until timestamp with time zone,
    follows_stripe boolean DEFAULT false NOT NULL,
    loose_ends jsonb DEFAULT '[]'::jsonb NOT NULL,
    application_told boolean DEFAULT false NOT NULL,
    retell_at timestamp with time zone,
    mail_doubted_at timestamp with time zone,
    lockouts jsonb DEFAULT '[]'::jsonb NOT NULL,
    former_subscriptions jsonb DEFAULT '{}'::jsonb NOT NULL,
    former_customers jsonb DEFAULT '[]'::jsonb NOT NULL,
    stripe_subscription_ids text[],
    paused_until timestamp with time zone,
    cash jsonb,
    reassessed_at timestamp with time zone,
    cards jsonb DEFAULT '{}'::jsonb NOT NULL,
    extra_recipients jsonb DEFAULT '[]'::jsonb NOT NULL
);
CREATE TABLE public.timeline (
    case_id character varying,
    invoice_id character varying,
    at timestamp with time zone NOT NULL,
    kind character varying NOT NULL,
    text character varying NOT NULL,
    actor character varying NOT NULL,
    reason character varying,
    recipient character varying,
    team_id character varying NOT NULL,
    detail jsonb NOT NULL,
    shadow boolean NOT NULL,
    correlation_id character varying,
    id bigint NOT NULL
);
CREATE SEQUENCE public.timeline_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.timeline_id_seq OWNED BY public.timeline.id;
CREATE TABLE public.unloadable_teams (
    team_id character varying NOT NULL,
    why character varying NOT NULL,
    since timestamp with time zone NOT NULL
);
CREATE TABLE public.unowned_invoices (
    id text NOT NULL,
    number text,
    customer_id text,
    currency text NOT NULL,
    remaining bigint NOT NULL,
    automatic boolean NOT NULL,
    issued_at timestamp with time zone,
    due_at timestamp with time zone,
    seen_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.movements ALTER COLUMN id SET DEFAULT nextval('public.movements_id_seq'::regclass);
ALTER TABLE ONLY public.timeline ALTER COLUMN id SET DEFAULT nextval('public.timeline_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0029');
INSERT INTO public.attempts VALUES
	('325057464c5d5e524e8b2b944b06ae9c', 'restricted', '8f8d364386256685f3da2c019a4662f3', 'in_7e680f0662896426', 'stripe', 'stripe', '{"id": "pm_3e553bdca36cf442", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "338529ee82a313ab", "becomes_default": false}', 4900, 'usd', '2100-03-01 09:00:03.263718+00', '2100-03-01 09:00:03.477451+00', true, 'declined', '2100-03-01 09:00:03.477451+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_08f65a71e3138df7', NULL),
	('c9d1564a6a9f29a11cfd5fa5a155612f', 'renewed', '12cd21653617a9ba2ec8f69f91796d58', 'in_fe000ba9c027e556', 'stripe', 'stripe', '{"id": "pm_3395558460aa94d5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "76856ebc2cc0d78e", "becomes_default": false}', 4900, 'usd', '2100-03-01 09:00:23.422961+00', '2100-03-01 09:00:23.507579+00', true, 'declined', '2100-03-01 09:00:23.507579+00', '{"code": "lost_card", "advice": null, "network": null, "network_advice": null}', 'ch_47cde65eb099b843', NULL),
	('1f117c2aa0bbfd3ac3c0f5ac28815bc2', 'new-card', 'dac9aa78849ef2e3b7a02a31646097be', 'in_545c949900a6d212', 'stripe', 'stripe', '{"id": "pm_c4c054f06ee1b5aa", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "5ed262a493c12391", "becomes_default": false}', 4900, 'usd', '2100-03-01 09:00:43.540435+00', '2100-03-01 09:00:43.609208+00', true, 'declined', '2100-03-01 09:00:43.609208+00', '{"code": "lost_card", "advice": null, "network": null, "network_advice": null}', 'ch_d9d89b3aab073c0c', NULL),
	('82bf09804d1567b0c5b5928545fa43b8', 'cancelled-by-policy', '785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', 'stripe', 'stripe', '{"id": "pm_e89b5ca9b55c18c2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "3a957147b796e1e8", "becomes_default": false}', 4900, 'usd', '2100-03-01 09:01:03.651771+00', '2100-03-01 09:01:03.726411+00', true, 'declined', '2100-03-01 09:01:03.726411+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_f06d2279fd890b41', NULL),
	('f37895055297d20ca3467a2b84498002', 'under-review', '82d883735fe141e4ee795c7a98b0b2b4', 'in_38772fb805671875', 'stripe', 'stripe', '{"id": "pm_77a3854e7cb1a32b", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "3d4fb6beced0e93f", "becomes_default": false}', 4900, 'usd', '2100-03-01 09:01:23.768447+00', '2100-03-01 09:01:23.839266+00', true, 'declined', '2100-03-01 09:01:23.839266+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_99f7311fd4818816', NULL),
	('8216eebdf3b495a8ee62922fede74988', 'recovered', '57d6b0cdf6bd1137669af0f3612afc98', 'in_2ea0a079a0a39ffe', 'stripe', 'stripe', '{"id": "pm_6ae942ebf5d915fa", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "df31a641ad455f6a", "becomes_default": false}', 4900, 'usd', '2100-03-01 09:01:43.888632+00', '2100-03-01 09:01:43.952005+00', true, 'declined', '2100-03-01 09:01:43.952005+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_67752998ed700ebe', NULL),
	('0c9e7fb304d5eba603da68eea007d333', 'extended', 'f38f62b7e6740ae90ecea233c65f857a', 'in_acce667f6447dfef', 'stripe', 'stripe', '{"id": "pm_6a6958ec818eb781", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c4c064133a106d66", "becomes_default": false}', 4900, 'usd', '2100-03-01 09:02:04.003941+00', '2100-03-01 09:02:04.066605+00', true, 'declined', '2100-03-01 09:02:04.066605+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_8238c81479ba9804', NULL),
	('01009c52834ac530db5762bf7f77942b', 'restricted', '8f8d364386256685f3da2c019a4662f3', 'in_7e680f0662896426', 'schedule', 'dunning', '{"id": "pm_3e553bdca36cf442", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "338529ee82a313ab", "becomes_default": false}', 4900, 'usd', '2100-03-02 09:00:09.534163+00', '2100-03-02 09:00:41.53483+00', true, 'declined', '2100-03-02 09:00:09.563602+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_741c72af91efa4f0', NULL),
	('a3a2826930b8c2cfc21d3a3a1194113c', 'cancelled-by-policy', '785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', 'schedule', 'dunning', '{"id": "pm_e89b5ca9b55c18c2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "3a957147b796e1e8", "becomes_default": false}', 4900, 'usd', '2100-03-02 09:01:09.672902+00', '2100-03-02 09:01:41.67361+00', true, 'declined', '2100-03-02 09:01:09.692687+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_53766a6f7844a910', NULL),
	('f14a29e757afd0d3e8922b2537e0933b', 'under-review', '82d883735fe141e4ee795c7a98b0b2b4', 'in_38772fb805671875', 'schedule', 'dunning', '{"id": "pm_77a3854e7cb1a32b", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "3d4fb6beced0e93f", "becomes_default": false}', 4900, 'usd', '2100-03-02 09:01:27.9142+00', '2100-03-02 09:01:59.914901+00', true, 'declined', '2100-03-02 09:01:27.932796+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_90887abdccb53ec1', NULL),
	('0edc521fddf3e763e075f9e67d84224c', 'recovered', '57d6b0cdf6bd1137669af0f3612afc98', 'in_2ea0a079a0a39ffe', 'schedule', 'dunning', '{"id": "pm_6ae942ebf5d915fa", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "df31a641ad455f6a", "becomes_default": false}', 4900, 'usd', '2100-03-02 09:01:48.812599+00', '2100-03-02 09:02:20.813194+00', true, 'paid', '2100-03-02 09:01:48.831408+00', NULL, NULL, NULL),
	('ec37b514a9f8a89385e0c993a6b29e3f', 'extended', 'f38f62b7e6740ae90ecea233c65f857a', 'in_acce667f6447dfef', 'schedule', 'dunning', '{"id": "pm_6a6958ec818eb781", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c4c064133a106d66", "becomes_default": false}', 4900, 'usd', '2100-03-02 09:02:05.201626+00', '2100-03-02 09:02:37.202239+00', true, 'declined', '2100-03-02 09:02:05.218304+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_2667902785427ad9', NULL),
	('0abc0bbd545fbaa014e003617578f8fc', 'cancelled-by-policy', '785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', 'schedule', 'dunning', '{"id": "pm_e89b5ca9b55c18c2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "3a957147b796e1e8", "becomes_default": false}', 4900, 'usd', '2100-03-03 09:01:09.680305+00', '2100-03-03 09:01:41.681107+00', true, 'declined', '2100-03-03 09:01:09.697361+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_d516f31beaed92c9', NULL),
	('3e89433c54c2eb4c9bba296b72430cb1', 'warned', 'd68c43fec9091e96511ff79fa76a038a', 'in_670b300527d2fd6c', 'stripe', 'stripe', '{"id": "pm_1f685c1cec0fcfa2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "d8417eea2e074cac", "becomes_default": false}', 4900, 'usd', '2100-03-03 12:00:10.088404+00', '2100-03-03 12:00:10.160349+00', true, 'declined', '2100-03-03 12:00:10.160349+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_ef895e04c4ca8c5d', NULL),
	('647f391ed8817c39b06b8d226fe9e4d8', 'under-review', '82d883735fe141e4ee795c7a98b0b2b4', 'in_38772fb805671875', 'schedule', 'dunning', '{"id": "pm_77a3854e7cb1a32b", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "3d4fb6beced0e93f", "becomes_default": false}', 4900, 'usd', '2100-03-03 09:01:27.926027+00', '2100-03-03 09:01:59.926736+00', true, 'declined', '2100-03-03 09:01:27.947232+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_52358ed93f70b960', NULL),
	('e2e42f48e1e6fba04b2c2d4559a0bb37', 'restricted', '8f8d364386256685f3da2c019a4662f3', 'in_7e680f0662896426', 'schedule', 'dunning', '{"id": "pm_3e553bdca36cf442", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "338529ee82a313ab", "becomes_default": false}', 4900, 'usd', '2100-03-04 09:00:09.53527+00', '2100-03-04 09:00:41.535975+00', true, 'declined', '2100-03-04 09:00:09.548887+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_e40bdbedbc913697', NULL),
	('f30d49b30cf2fe3a5950e049af3babea', 'extended', 'f38f62b7e6740ae90ecea233c65f857a', 'in_acce667f6447dfef', 'schedule', 'dunning', '{"id": "pm_6a6958ec818eb781", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c4c064133a106d66", "becomes_default": false}', 4900, 'usd', '2100-03-04 09:02:05.206506+00', '2100-03-04 09:02:37.20715+00', true, 'declined', '2100-03-04 09:02:05.216949+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_15047b9dcbb444d8', NULL),
	('7a7c92931c9a2335fc25e9f55314ffd1', 'renewed', '12cd21653617a9ba2ec8f69f91796d58', 'in_9c30ddc6a19a6cef', 'stripe', 'stripe', '{"id": "pm_3395558460aa94d5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "76856ebc2cc0d78e", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:24:10.110934+00', '2100-03-05 14:24:10.241645+00', true, 'declined', '2100-03-05 14:24:10.241645+00', '{"code": "lost_card", "advice": null, "network": null, "network_advice": null}', 'ch_b4db0d35f6d10457', NULL),
	('0bb75daaf8be4f5508c337ac16916829', 'waiving', '7e01213ad5fe3170bc0f0381ddb8a0fc', 'in_4a0683b7e183e69f', 'stripe', 'stripe', '{"id": "pm_c9454c85caae2e60", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "51429232fe8a13df", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:25:10.441726+00', '2100-03-05 14:25:10.507207+00', true, 'declined', '2100-03-05 14:25:10.507207+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_1aff29ad0283d594', NULL),
	('c5e678896423dc81f2c92d4439751e30', 'processing', '9021f2dbfbe4bef350d739d6e68d6954', 'in_1d7bff203fdff090', 'stripe', 'stripe', '{"id": "pm_2c342e0e4662fc73", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b0d7cb77fa09c46c", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:26:30.988852+00', '2100-03-05 14:26:31.119847+00', true, 'declined', '2100-03-05 14:26:31.119847+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_2cda4dc85789fef7', NULL),
	('593869448807a815e263348dbde4aac3', 'written-off', 'afb73509f784143290de175cf67defcc', 'in_2807a7ffa98557ff', 'stripe', 'stripe', '{"id": "pm_a9126c18e1f74c3a", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "a4301019d2d08c70", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:29:22.428864+00', '2100-03-05 14:29:22.566732+00', true, 'declined', '2100-03-05 14:29:22.566732+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_295e0edf8f7a5af8', NULL),
	('49382eecddac273c07c436b99ee91fd3', 'warned', 'd68c43fec9091e96511ff79fa76a038a', 'in_670b300527d2fd6c', 'schedule', 'dunning', '{"id": "pm_1f685c1cec0fcfa2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "d8417eea2e074cac", "becomes_default": false}', 4900, 'usd', '2100-03-04 12:00:16.697306+00', '2100-03-04 12:00:48.697941+00', true, 'declined', '2100-03-04 12:00:16.711782+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_54706c42c17fa7b0', NULL),
	('48bfcfe4b74a354f2efc5b74c4c6f70b', 'early', '7d4c142ae725e7365b6beb549b10d636', 'in_1dc5db2f47403543', 'stripe', 'stripe', '{"id": "pm_2c21eb1ca14695bf", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "50e3d6be9dcb961c", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:24:10.11097+00', '2100-03-05 14:24:10.260744+00', true, 'declined', '2100-03-05 14:24:10.260744+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_11e5c3d2b00eb647', NULL),
	('6e441b38abf5d84aaaedae2dd02bebd5', 'new-card', 'dac9aa78849ef2e3b7a02a31646097be', 'in_545c949900a6d212', 'new_card', 'dunning', '{"id": "pm_22aeeb69742b8c31", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "ef2d3a88851a024c", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:24:10.317144+00', '2100-03-05 14:24:42.317738+00', true, 'declined', '2100-03-05 14:24:10.352648+00', '{"code": "do_not_honor", "advice": null, "network": null, "network_advice": null}', 'ch_804930414d6497db', NULL),
	('98862bb9b9b5fcda928bb605db3f3fcb', 'answer-lost', 'a20b453056da228789bcbb25f38dcbc7', 'in_65c4a5b0dfc69650', 'stripe', 'stripe', '{"id": "pm_ee25c90f2a942794", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "77be0ea5502b7b83", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:24:30.23102+00', '2100-03-05 14:24:30.302598+00', true, 'declined', '2100-03-05 14:24:30.302598+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_363ec30f2a87a973', NULL),
	('fe867caed7e8252fc40b4a5d491ec23b', 'cancelling', 'd7f983988442e1c57c5eb1f17207ef6d', 'in_7cda480488b0a12a', 'stripe', 'stripe', '{"id": "pm_a175f7cf162981f3", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "a1c7b21289483dec", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:25:30.541014+00', '2100-03-05 14:25:30.611888+00', true, 'declined', '2100-03-05 14:25:30.611888+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_d8f3a0721acd4dd9', NULL),
	('00e7e3cb2a9e2ca8a00355cc748116a5', 'workspace', '191c5dd35d5d3ed957cfce248f351fa2', 'in_71f23467352e8d36', 'stripe', 'stripe', '{"id": "pm_507a5b2e9cc5e8a6", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "2e736696220f7460", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:25:50.694059+00', '2100-03-05 14:25:50.830126+00', true, 'declined', '2100-03-05 14:25:50.830126+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_aa25cb6375465406', NULL),
	('486c79081f8699980c342716ce039b81', 'replaced', 'f9ba1b79f007f76c372d67d7b2c823b5', 'in_e30034cb5b84f53b', 'stripe', 'stripe', '{"id": "pm_63069888f7e3eb19", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "483395534eb3c702", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:27:41.559866+00', '2100-03-05 14:27:41.617739+00', true, 'declined', '2100-03-05 14:27:41.617739+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_ac94f112219f6f5a', NULL),
	('920561f2852b71bbd904b080fcec5907', 'retried', '7ac09203ae9043e5d9c85a6f9195f08c', 'in_bac182f24fffeee7', 'stripe', 'stripe', '{"id": "pm_368aae2d8a791be5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "870ec579a48b5f54", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:28:01.846564+00', '2100-03-05 14:28:01.941069+00', true, 'declined', '2100-03-05 14:28:01.941069+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_7671997327be38e7', NULL),
	('a5bb3eb7e72eb11f3f751a312e938841', 'voided', '8d356a797fdbc3bdca14998381cef822', 'in_0250bfad7e1d1292', 'stripe', 'stripe', '{"id": "pm_ba5794f70df8e79b", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "03d2da9b8b5baaf7", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:28:42.138518+00', '2100-03-05 14:28:42.243996+00', true, 'declined', '2100-03-05 14:28:42.243996+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_fc288c2eebd46d41', NULL),
	('1a1e4d888972aa11d7f8e883112ae8cf', 'cancelled', '2c571b55c83f3623bf4b5e2d40e5ca1b', 'in_01581422c07aeb57', 'stripe', 'stripe', '{"id": "pm_a3aa6206987e9f27", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "4ee0075bdcb363d9", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:29:02.278824+00', '2100-03-05 14:29:02.361986+00', true, 'declined', '2100-03-05 14:29:02.361986+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_b01e98a30da19bec', NULL),
	('823179862b45d7915d2d31ee358c5257', 'transfer', '1065f3e01849517515f4dff1c0381c13', 'in_691c9cdebf9e58d1', 'stripe', 'stripe', '{"id": "pm_853756d3be2788f9", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "bf83ecba70ad1407", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:29:42.617607+00', '2100-03-05 14:29:42.725168+00', true, 'declined', '2100-03-05 14:29:42.725168+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_b7327545fed3737f', NULL),
	('1fcab864e0185f5092602f6343b62cb5', 'request-lost', 'f36af2f6107241be3b86ab95cafaf35e', 'in_4253d2e16fe21208', 'stripe', 'stripe', '{"id": "pm_0be4180d3b06a3e3", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "bdba8c01023ed6cf", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:24:50.344366+00', '2100-03-05 14:24:50.407355+00', true, 'declined', '2100-03-05 14:24:50.407355+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_61b09c4435f4c345', NULL),
	('16aeb330ccabc5fab5bd18b1460a53d1', 'paused', 'ae5f5fd3f3a165843f843512d9bebd34', 'in_02ffe1785b9f30b3', 'stripe', 'stripe', '{"id": "pm_5c5f5ab8f6c221f4", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "0ba4468eda16cd82", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:25:50.694086+00', '2100-03-05 14:25:50.84235+00', true, 'declined', '2100-03-05 14:25:50.84235+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_ca1f6ef3ee0564e9', NULL),
	('42f371a6b6d429ef9a2204b6189cee36', 'suspended', '62b5f392bb7e198e020e14585c9a98e5', 'in_f7d4375c18aa7086', 'stripe', 'stripe', '{"id": "pm_08f064188714b0f5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b110e9682f81ad02", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:26:10.81911+00', '2100-03-05 14:26:10.901923+00', true, 'declined', '2100-03-05 14:26:10.901923+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_0c49795367b641aa', NULL),
	('21a473fca101d49900f5ffe061ce0f9b', 'backup', 'a6700e7b56040f65ca77e4596d97db59', 'in_f05bb4ad6c140706', 'stripe', 'stripe', '{"id": "pm_d74ab683d8076ae1", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "5ebaf48cacf10daf", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:26:30.988823+00', '2100-03-05 14:26:31.027782+00', true, 'declined', '2100-03-05 14:26:31.027782+00', '{"code": "lost_card", "advice": null, "network": null, "network_advice": null}', 'ch_2a4a02d53d5c5fbc', NULL),
	('c8b9325bba30c845dcf3f58fddbb4ecc', 'processing', '9021f2dbfbe4bef350d739d6e68d6954', 'in_1d7bff203fdff090', 'new_card', 'member:owner', '{"id": "pm_f4ed4a0bb14b55a2", "kind": "bank debit", "type": "sepa_debit", "brand": null, "last4": "4242", "source": false, "wallet": null, "country": null, "expires": null, "excluded": false, "real_card": null, "fingerprint": "805eaf105186b3e3", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:26:51.161707+00', '2100-03-05 14:27:23.162274+00', true, 'processing', '2100-03-05 14:26:51.169411+00', NULL, NULL, '2100-03-05 14:26:51.096469+00'),
	('0d943125c5fde95eb2760de4143d293d', 'unreachable', 'cbaf626d8af8d7c937c15b0ed34a89fa', 'in_a0fc95f0bbf8a449', 'stripe', 'stripe', '{"id": "pm_50616a9b7d111183", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "e490f858dcbfbc2f", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:26:51.208792+00', '2100-03-05 14:26:51.293421+00', true, 'declined', '2100-03-05 14:26:51.293421+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_e6d250e4e444f358', NULL),
	('0ed7b282d358cf2842f6c7c99a6a6e11', 'in-checkout', '0d5a1ef80ce2168b2409dfdaa12bc99a', 'in_380bb30c44b961d5', 'stripe', 'stripe', '{"id": "pm_167456e613c772b4", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c8f91a2de8531130", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:27:21.364055+00', '2100-03-05 14:27:21.434789+00', true, 'declined', '2100-03-05 14:27:21.434789+00', '{"code": "lost_card", "advice": null, "network": null, "network_advice": null}', 'ch_fd8d71f41e20b497', NULL),
	('d42f4da45eab16f1b79a45b6f1fb5be0', 'replaced', 'f9ba1b79f007f76c372d67d7b2c823b5', 'in_c369dc2fd305125a', 'owner', 'member:owner', '{"id": "pm_63069888f7e3eb19", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "483395534eb3c702", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:28:01.779433+00', '2100-03-05 14:28:33.780075+00', true, 'declined', '2100-03-05 14:28:01.793478+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_fa85903af76daa4d', '2100-03-05 14:28:01.623752+00'),
	('0fc9006b920a67cbe1074ded714b537d', 'retried', '7ac09203ae9043e5d9c85a6f9195f08c', 'in_bac182f24fffeee7', 'operator', 'dunning (operator)', '{"id": "pm_368aae2d8a791be5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "870ec579a48b5f54", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:28:21.950957+00', '2100-03-05 14:28:53.951569+00', true, 'declined', '2100-03-05 14:28:21.971583+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_a71a19389b3c2d78', '2100-03-05 14:28:21.936845+00'),
	('b8a3ec255a10d9f566bf70aa7531b025', 'erased', '7a0614ce14b61078e0ade710b6fd841d', 'in_14d99ca27a595eed', 'stripe', 'stripe', '{"id": "pm_65399379f245a325", "kind": "card", "type": "card", "source": false, "excluded": false, "becomes_default": false}', 4900, 'usd', '2100-03-05 14:30:02.736182+00', '2100-03-05 14:30:02.829489+00', true, 'declined', '2100-03-05 14:30:02.829489+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_e2d03fd8091f92bf', NULL),
	('f2216cdb50ec45ad2b40be122a1c0998', 'sending', 'c9cfb0ef7cbe73733460b92e90e51184', 'in_1ea62b1cd0647327', 'stripe', 'stripe', '{"id": "pm_4c32f6711923058b", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "d0e29df05afbd2c2", "becomes_default": false}', 4900, 'usd', '2100-03-05 15:27:42.501995+00', '2100-03-05 15:27:42.612147+00', true, 'declined', '2100-03-05 15:27:42.612147+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_3698e9d70b0b57b6', NULL),
	('6efc0f4d915e4e03bc97d7217830b3be', 'answer-lost', 'a20b453056da228789bcbb25f38dcbc7', 'in_65c4a5b0dfc69650', 'owner', 'member:owner', '{"id": "pm_ee25c90f2a942794", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "77be0ea5502b7b83", "becomes_default": false}', 4900, 'usd', '2100-03-05 15:28:02.597245+00', '2100-03-05 15:28:03.61397+00', true, NULL, NULL, NULL, NULL, '2100-03-05 15:28:02.588324+00'),
	('4a732f1cc824d4b4545a24e35a0c27ab', 'request-lost', 'f36af2f6107241be3b86ab95cafaf35e', 'in_4253d2e16fe21208', 'owner', 'member:owner', '{"id": "pm_0be4180d3b06a3e3", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "bdba8c01023ed6cf", "becomes_default": false}', 4900, 'usd', '2100-03-05 15:28:03.638356+00', '2100-03-05 15:28:04.654766+00', true, NULL, NULL, NULL, NULL, '2100-03-05 15:28:03.629088+00'),
	('cc15fe6c830b312de16d0c3ba7d78ddf', 'paid-in-stripe', '70f57b03e74b3129f024a21d6a6654ed', 'in_6ce02113ebc13b8c', 'stripe', 'stripe', '{"id": "pm_bb50e04eaa11e258", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "ea87d6efa19b0f63", "becomes_default": false}', 4900, 'usd', '2100-03-05 14:28:22.025821+00', '2100-03-05 14:28:22.100678+00', true, 'declined', '2100-03-05 14:28:22.100678+00', '{"code": "insufficient_funds", "advice": null, "network": null, "network_advice": null}', 'ch_66780cb787aae510', NULL);
INSERT INTO public.card_setups VALUES
	('cs_497ca550ed94cefd', 'in-checkout', 'member:owner', '2100-03-05 14:27:41.507625+00', NULL, false, 'seti_7dcffaacb71e6f6f', NULL, NULL, NULL, false, '{"in_380bb30c44b961d5": 4900}');
INSERT INTO public.card_warnings VALUES
	('fd2650747ba7eeac77ad785a3dc639ef', 'expiring', 'sub_331c34de03887cb2', '{"id": "pm_fc341a4120cc6da5", "kind": "card", "type": "card", "brand": "Visa", "last4": "4242", "source": false, "wallet": null, "country": "US", "expires": "2100-03", "excluded": false, "real_card": null, "fingerprint": "84e508282b088800", "becomes_default": false}', 'usd', '2100-04-05 09:00:03+00', '2100-02-24 09:00:03+00', NULL, 1, '2100-03-01 09:00:03.708248+00', NULL);
INSERT INTO public.cases VALUES
	('57d6b0cdf6bd1137669af0f3612afc98', 'recovered', false, '2100-03-01 09:01:43.888632+00', '2100-03-05 09:01:43.888632+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-01T09:01:43.978486Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-02T09:01:48.895722Z", "key": "recovered@2100-03-05", "stage": "recovered"}]', '[]', NULL, '2100-03-02 09:01:48.831408+00', 'recovered', 'insufficient_funds', 'retry', '2100-03-01 09:01:43.888632+00', '2100-03-05 09:01:43.888632+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-05T09:01:43.888632Z", "firm": false}', NULL, NULL, NULL, '2100-03-01 09:01:43.888632+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_2ea0a079a0a39ffe"], "cancellations": [], "keeps_access_until": null}', 'safe'),
	('a925130d8798fd8f24084f8854c3ee08', 'overdue', false, '2100-03-02 09:00:00.041664+00', '2100-03-02 09:00:00.041664+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": [1], "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-03T09:00:00.081841Z", "key": "overdue@2100-03-02", "stage": "overdue"}]', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'terms', NULL, DEFAULT, NULL, NULL, NULL, NULL, NULL, '{"restricts": false, "will_retry": false, "keeps_access": [], "cancellations": [], "keeps_access_until": null}', 'safe'),
	('785e959d94a4f90372fdd5fa77477d72', 'cancelled-by-policy', false, '2100-03-01 09:01:03.651771+00', '2100-03-04 09:01:03.651771+00', '2100-03-03 09:01:09.667662+00', NULL, false, '2100-03-04 09:01:03.727151+00', '{"when": null, "free_plan": false, "on_expiry": "cancel", "reminders": [2], "grace_days": 3, "charge_days": [1], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-01T09:01:03.767638Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-02T09:01:09.763310Z", "key": "day_19@2100-03-04", "stage": "day_19"}, {"at": "2100-03-04T09:01:03.940142Z", "key": "restricted@2100-03-04", "stage": "restricted"}]', '["sub_c9c8dd959459eb8f"]', NULL, '2100-03-04 09:01:03.755422+00', 'cancelled', 'insufficient_funds', NULL, '2100-03-01 09:01:03.651771+00', '2100-03-04 09:01:03.651771+00', NULL, NULL, 'strict', NULL, DEFAULT, '{"at": "2100-03-04T09:01:03.651771Z", "firm": true}', NULL, NULL, NULL, '2100-03-01 09:01:03.651771+00', '{"restricts": false, "will_retry": false, "keeps_access": ["in_8eb6733bff03d0de"], "cancellations": [], "keeps_access_until": null}', 'safe'),
	('82d883735fe141e4ee795c7a98b0b2b4', 'under-review', false, '2100-03-01 09:01:23.768447+00', '2100-03-04 09:01:23.768447+00', '2100-03-03 09:01:27.912708+00', NULL, false, '2100-03-04 09:01:23.856799+00', '{"when": null, "free_plan": false, "on_expiry": "cancel", "reminders": [2], "grace_days": 3, "charge_days": [1], "void_unused": false, "review_above": {"usd": 100}, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-01T09:01:23.869458Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-02T09:01:28.003514Z", "key": "day_19@2100-03-04", "stage": "day_19"}, {"at": "2100-03-04T09:01:23.940632Z", "key": "restricted@2100-03-04", "stage": "restricted"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-01 09:01:23.768447+00', '2100-03-04 09:01:23.768447+00', NULL, NULL, 'careful', NULL, DEFAULT, '{"at": "2100-03-04T09:01:23.768447Z", "firm": true}', NULL, NULL, NULL, '2100-03-01 09:01:23.768447+00', '{"restricts": false, "will_retry": false, "keeps_access": ["in_38772fb805671875"], "cancellations": [], "keeps_access_until": null}', 'restricted'),
	('191c5dd35d5d3ed957cfce248f351fa2', 'workspace', false, '2100-03-05 14:25:50.694059+00', '2100-03-09 14:25:50.694059+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:25:50.942788Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:25:50.694059+00', '2100-03-09 14:25:50.694059+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:25:50.694059Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:25:50.694059+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_71f23467352e8d36"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', 'waiving', false, '2100-03-05 14:25:10.441726+00', '2100-03-09 14:25:10.441726+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:25:10.536089Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:25:10.441726+00', '2100-03-09 14:25:10.441726+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:25:10.441726Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:25:10.441726+00', '{"restricts": false, "will_retry": false, "keeps_access": [], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('f0da4f99647fae823df1ab141f0d3e60', 'in-outbox', false, '2100-03-05 15:28:04.685296+00', '2100-03-09 15:28:04.685296+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[]', '[]', NULL, NULL, NULL, NULL, NULL, '2100-03-05 15:28:04.685296+00', '2100-03-09 15:28:04.685296+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T15:28:04.685296Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 15:28:04.685296+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_67d71a0cff9cb21d"], "cancellations": [], "keeps_access_until": null}', 'safe'),
	('8f8d364386256685f3da2c019a4662f3', 'restricted', false, '2100-03-01 09:00:03.263718+00', '2100-03-05 09:00:03.263718+00', '2100-03-04 09:00:09.526093+00', NULL, false, '2100-03-05 09:00:03.319197+00', '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-01T09:00:03.667814Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-03T09:00:09.609156Z", "key": "day_19@2100-03-05", "stage": "day_19"}, {"at": "2100-03-05T09:00:03.397790Z", "key": "restricted@2100-03-05", "stage": "restricted"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-01 09:00:03.263718+00', '2100-03-05 09:00:03.263718+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-05T09:00:03.263718Z", "firm": true}', NULL, NULL, NULL, '2100-03-01 09:00:03.263718+00', '{"restricts": false, "will_retry": false, "keeps_access": ["in_7e680f0662896426"], "cancellations": [], "keeps_access_until": null}', 'restricted'),
	('dac9aa78849ef2e3b7a02a31646097be', 'new-card', false, '2100-03-01 09:00:43.540435+00', '2100-03-05 09:00:43.540435+00', '2100-03-04 09:00:46.615849+00', NULL, false, '2100-03-05 09:00:43.589502+00', '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-01T09:00:43.652503Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-03T09:00:46.712557Z", "key": "day_19@2100-03-05", "stage": "day_19"}, {"at": "2100-03-05T09:00:43.656553Z", "key": "restricted@2100-03-05", "stage": "restricted"}]', '[]', NULL, NULL, NULL, 'lost_card', NULL, '2100-03-01 09:00:43.540435+00', '2100-03-05 09:00:43.540435+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-05T09:00:43.540435Z", "firm": true}', NULL, NULL, NULL, '2100-03-01 09:00:43.540435+00', '{"restricts": false, "will_retry": false, "keeps_access": ["in_545c949900a6d212"], "cancellations": [], "keeps_access_until": null}', 'restricted'),
	('f38f62b7e6740ae90ecea233c65f857a', 'extended', false, '2100-03-01 09:02:04.003941+00', '2100-03-09 23:59:59+00', '2100-03-05 09:02:05.194891+00', NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-01T09:02:04.096404Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-01 09:02:04.003941+00', '2100-03-09 23:59:59+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T23:59:59Z", "firm": false}', NULL, NULL, '2100-03-09 23:59:59+00', '2100-03-01 09:02:04.003941+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_acce667f6447dfef"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('7d4c142ae725e7365b6beb549b10d636', 'early', false, '2100-03-05 14:24:10.11097+00', '2100-03-09 14:24:10.11097+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:24:10.306413Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:24:10.11097+00', '2100-03-09 14:24:10.11097+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:24:10.110970Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:24:10.11097+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_1dc5db2f47403543"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('d7f983988442e1c57c5eb1f17207ef6d', 'cancelling', false, '2100-03-05 14:25:30.541014+00', '2100-03-09 14:25:30.541014+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:25:30.644305Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:25:30.541014+00', '2100-03-09 14:25:30.541014+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:25:30.541014Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:25:30.541014+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_7cda480488b0a12a"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('a6700e7b56040f65ca77e4596d97db59', 'backup', false, '2100-03-05 14:26:30.988823+00', '2100-03-09 14:26:30.988823+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": true, "collect_unused": false, "stripe_retries": "take_over", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": 40, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:26:31.181813Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'lost_card', NULL, '2100-03-05 14:26:30.988823+00', '2100-03-09 14:26:30.988823+00', NULL, NULL, 'keen', NULL, DEFAULT, '{"at": "2100-03-09T14:26:30.988823Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:26:30.988823+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_f05bb4ad6c140706"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('f36af2f6107241be3b86ab95cafaf35e', 'request-lost', false, '2100-03-05 14:24:50.344366+00', '2100-03-09 14:24:50.344366+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:24:50.442181Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:24:50.344366+00', '2100-03-09 14:24:50.344366+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:24:50.344366Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:24:50.344366+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_4253d2e16fe21208"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('d68c43fec9091e96511ff79fa76a038a', 'warned', false, '2100-03-03 12:00:10.088404+00', '2100-03-07 12:00:10.088404+00', '2100-03-05 12:00:16.684375+00', NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-03T12:00:10.192334Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-05T12:00:16.772707Z", "key": "day_19@2100-03-07", "stage": "day_19"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-03 12:00:10.088404+00', '2100-03-07 12:00:10.088404+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-07T12:00:10.088404Z", "firm": true}', NULL, NULL, NULL, '2100-03-03 12:00:10.088404+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_670b300527d2fd6c"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('12cd21653617a9ba2ec8f69f91796d58', 'renewed', false, '2100-03-01 09:00:23.422961+00', '2100-03-05 09:00:23.422961+00', '2100-03-04 09:00:28.174875+00', NULL, false, '2100-03-05 09:00:23.46957+00', '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-01T09:00:23.549897Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-03T09:00:28.259276Z", "key": "day_19@2100-03-05", "stage": "day_19"}, {"at": "2100-03-05T09:00:23.553809Z", "key": "restricted@2100-03-05", "stage": "restricted"}, {"at": "2100-03-05T14:24:10.396284Z", "key": "restricted@2100-03-05#2", "stage": "restricted"}]', '[]', NULL, NULL, NULL, 'lost_card', NULL, '2100-03-01 09:00:23.422961+00', '2100-03-05 09:00:23.422961+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-05T09:00:23.422961Z", "firm": true}', NULL, NULL, NULL, '2100-03-01 09:00:23.422961+00', '{"restricts": false, "will_retry": false, "keeps_access": ["in_fe000ba9c027e556"], "cancellations": [], "keeps_access_until": "2100-03-09T14:24:10.110934Z"}', 'restricted'),
	('62b5f392bb7e198e020e14585c9a98e5', 'suspended', false, '2100-03-05 14:26:10.81911+00', '2100-03-09 14:26:10.81911+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:26:10.934858Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:26:10.81911+00', '2100-03-09 14:26:10.81911+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:26:10.819110Z", "firm": false}', 'suspended', NULL, NULL, '2100-03-05 14:26:10.81911+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_f7d4375c18aa7086"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('cbaf626d8af8d7c937c15b0ed34a89fa', 'unreachable', false, '2100-03-05 14:26:51.208792+00', '2100-03-09 14:26:51.208792+00', NULL, NULL, true, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:26:51.357210Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:26:51.208792+00', '2100-03-09 14:26:51.208792+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:26:51.208792Z", "firm": true}', NULL, NULL, NULL, '2100-03-05 14:26:51.208792+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_a0fc95f0bbf8a449"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('ae5f5fd3f3a165843f843512d9bebd34', 'paused', false, '2100-03-05 14:25:50.694086+00', '2100-03-09 14:25:50.694086+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:25:50.877677Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:25:50.694086+00', '2100-03-09 14:25:50.694086+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:25:50.694086Z", "firm": false}', 'paused', NULL, NULL, '2100-03-05 14:25:50.694086+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_02ffe1785b9f30b3"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('9021f2dbfbe4bef350d739d6e68d6954', 'processing', false, '2100-03-05 14:26:30.988852+00', '2100-03-09 14:26:30.988852+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:26:31.164145Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:26:30.988852+00', '2100-03-09 14:26:30.988852+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:26:30.988852Z", "firm": false}', 'processing', NULL, NULL, '2100-03-05 14:26:30.988852+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_1d7bff203fdff090"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('7ac09203ae9043e5d9c85a6f9195f08c', 'retried', false, '2100-03-05 14:28:01.846564+00', '2100-03-09 14:28:01.846564+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:28:01.974074Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:28:01.846564+00', '2100-03-09 14:28:01.846564+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:28:01.846564Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:28:01.846564+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_bac182f24fffeee7"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('8d356a797fdbc3bdca14998381cef822', 'voided', false, '2100-03-05 14:28:42.138518+00', '2100-03-09 14:28:42.138518+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:28:42.291339Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-05T14:29:02.451548Z", "key": "recovered@2100-03-09", "stage": "recovered"}]', '[]', NULL, '2100-03-05 14:29:02.27885+00', 'voided', 'insufficient_funds', NULL, '2100-03-05 14:28:42.138518+00', '2100-03-09 14:28:42.138518+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:28:42.138518Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:28:42.138518+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_0250bfad7e1d1292"], "cancellations": [], "keeps_access_until": null}', 'safe'),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', 'cancelled', false, '2100-03-05 14:29:02.278824+00', '2100-03-09 14:29:02.278824+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:29:02.417208Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-05T14:29:22.707841Z", "key": "subscription_ended@2100-03-09", "stage": "subscription_ended"}]', '[]', NULL, '2100-03-05 14:29:22.428836+00', 'cancelled', 'insufficient_funds', NULL, '2100-03-05 14:29:02.278824+00', '2100-03-09 14:29:02.278824+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:29:02.278824Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:29:02.278824+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_01581422c07aeb57"], "cancellations": [], "keeps_access_until": null}', 'safe'),
	('a20b453056da228789bcbb25f38dcbc7', 'answer-lost', false, '2100-03-05 14:24:30.23102+00', '2100-03-09 14:24:30.23102+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:24:30.339432Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:24:30.23102+00', '2100-03-09 14:24:30.23102+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:24:30.231020Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:24:30.23102+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_65c4a5b0dfc69650"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('7a0614ce14b61078e0ade710b6fd841d', 'erased', false, '2100-03-05 14:30:02.736182+00', '2100-03-09 14:30:02.736182+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:30:02.882943Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, '2100-03-05 14:30:22.829321+00', 'cancelled', 'insufficient_funds', NULL, '2100-03-05 14:30:02.736182+00', '2100-03-09 14:30:02.736182+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:30:02.736182Z", "firm": false}', NULL, '{"at": "2100-03-05T14:30:22.829321Z", "occasion": "all_clear"}', NULL, '2100-03-05 14:30:02.736182+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_14d99ca27a595eed"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('1065f3e01849517515f4dff1c0381c13', 'transfer', false, '2100-03-05 14:29:42.617607+00', '2100-03-09 14:29:42.617607+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:29:42.757940Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:29:42.617607+00', '2100-03-20 14:30:02.842287+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-20T14:30:02.842287Z", "firm": false}', 'cash', NULL, NULL, '2100-03-05 14:29:42.617607+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_691c9cdebf9e58d1"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('0d5a1ef80ce2168b2409dfdaa12bc99a', 'in-checkout', false, '2100-03-05 14:27:21.364055+00', '2100-03-09 14:27:21.364055+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:27:21.466940Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'lost_card', NULL, '2100-03-05 14:27:21.364055+00', '2100-03-09 14:27:21.364055+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:27:21.364055Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:27:21.364055+00', '{"restricts": true, "will_retry": false, "keeps_access": ["in_380bb30c44b961d5"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('70f57b03e74b3129f024a21d6a6654ed', 'paid-in-stripe', false, '2100-03-05 14:28:22.025821+00', '2100-03-09 14:28:22.025821+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:28:22.133567Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-05T14:28:42.346769Z", "key": "recovered@2100-03-09", "stage": "recovered"}]', '[]', NULL, '2100-03-05 14:28:42.138492+00', 'recovered', 'insufficient_funds', 'in_stripe', '2100-03-05 14:28:22.025821+00', '2100-03-09 14:28:22.025821+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:28:22.025821Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:28:22.025821+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_6ce02113ebc13b8c"], "cancellations": [], "keeps_access_until": null}', 'safe'),
	('f9ba1b79f007f76c372d67d7b2c823b5', 'replaced', false, '2100-03-05 14:27:41.559866+00', '2100-03-09 14:27:41.559866+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:27:41.653957Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 14:27:41.559866+00', '2100-03-09 14:27:41.559866+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:27:41.559866Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:27:41.559866+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_c369dc2fd305125a"], "cancellations": [], "keeps_access_until": null}', 'threatened'),
	('afb73509f784143290de175cf67defcc', 'written-off', false, '2100-03-05 14:29:22.428864+00', '2100-03-09 14:29:22.428864+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[{"at": "2100-03-05T14:29:22.620272Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-05T14:29:42.745470Z", "key": "recovered@2100-03-09", "stage": "recovered"}]', '[]', NULL, '2100-03-05 14:29:42.551379+00', 'unpaid', 'insufficient_funds', NULL, '2100-03-05 14:29:22.428864+00', '2100-03-09 14:29:22.428864+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T14:29:22.428864Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 14:29:22.428864+00', '{"restricts": false, "will_retry": false, "keeps_access": [], "cancellations": [], "keeps_access_until": null}', 'safe'),
	('c9cfb0ef7cbe73733460b92e90e51184', 'sending', false, '2100-03-05 15:27:42.501995+00', '2100-03-09 15:27:42.501995+00', NULL, NULL, false, NULL, '{"when": null, "free_plan": false, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "void_unused": false, "review_above": null, "minor_percent": 50, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "overdue_reminders": null, "expiry_warning_days": null, "write_off_after_days": null, "restrict_overdue_after_days": null}', '[]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, '2100-03-05 15:27:42.501995+00', '2100-03-09 15:27:42.501995+00', NULL, NULL, 'default', NULL, DEFAULT, '{"at": "2100-03-09T15:27:42.501995Z", "firm": false}', NULL, NULL, NULL, '2100-03-05 15:27:42.501995+00', '{"restricts": true, "will_retry": true, "keeps_access": ["in_1ea62b1cd0647327"], "cancellations": [], "keeps_access_until": null}', 'safe');
INSERT INTO public.debts VALUES
	('8b538c826b8e47d09b21cafa677dab04', 'in_2ea0a079a0a39ffe', 'case_closed', 'blocking', NULL, NULL, false, '57d6b0cdf6bd1137669af0f3612afc98', '57d6b0cdf6bd1137669af0f3612afc98', NULL, '2100-03-01 09:01:43.888632+00', '2100-03-01 09:01:43.888632+00', NULL, 4900, 0, '[{"id": "pm_6ae942ebf5d915fa", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "df31a641ad455f6a", "becomes_default": false}]', '[]', '["pm_6ae942ebf5d915fa"]', '[]', 'ch_67752998ed700ebe', NULL, false, 'retry', 'retry_1', false, NULL),
	('748a5006193b4aaf862fa38fbcea2ff4', 'in_fe000ba9c027e556', 'in_case', 'blocking', NULL, NULL, false, '12cd21653617a9ba2ec8f69f91796d58', '12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-01 09:00:23.422961+00', '2100-03-01 09:00:23.422961+00', NULL, 4900, 0, '[{"id": "pm_3395558460aa94d5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "76856ebc2cc0d78e", "becomes_default": false}]', '[]', '["pm_3395558460aa94d5"]', '[]', 'ch_47cde65eb099b843', NULL, false, NULL, NULL, false, NULL),
	('e798e886507c4b72891f21266b93c391', 'in_7e680f0662896426', 'in_case', 'blocking', NULL, NULL, false, '8f8d364386256685f3da2c019a4662f3', '8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-01 09:00:03.263718+00', '2100-03-01 09:00:03.263718+00', NULL, 4900, 0, '[{"id": "pm_3e553bdca36cf442", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "338529ee82a313ab", "becomes_default": false}]', '[]', '["pm_3e553bdca36cf442"]', '[]', 'ch_e40bdbedbc913697', NULL, false, NULL, NULL, false, NULL),
	('685152c76e294caba314ac739741fc48', 'in_92b666039f21e322', 'in_case', 'overdue', NULL, NULL, false, 'a925130d8798fd8f24084f8854c3ee08', 'a925130d8798fd8f24084f8854c3ee08', NULL, '2100-03-02 09:00:00.041664+00', '2100-03-02 09:00:00.041664+00', NULL, 4900, 0, '[{"id": "pm_546a7936711de1e9", "kind": "card", "type": "card", "brand": "Visa", "last4": "4242", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "ece849b09b867935", "becomes_default": false}]', '[]', '["pm_546a7936711de1e9"]', '[]', NULL, NULL, false, NULL, NULL, false, NULL),
	('bbec201653b640d187ab131a777f3660', 'in_9c30ddc6a19a6cef', 'in_case', 'blocking', NULL, NULL, false, '12cd21653617a9ba2ec8f69f91796d58', '12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-05 14:24:10.110934+00', '2100-03-05 14:24:10.110934+00', NULL, 4900, 0, '[{"id": "pm_3395558460aa94d5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "76856ebc2cc0d78e", "becomes_default": false}]', '[]', '["pm_3395558460aa94d5"]', '[]', 'ch_b4db0d35f6d10457', NULL, false, NULL, NULL, false, NULL),
	('ac1966d0d25b473abaf3199220ca6a63', 'in_8eb6733bff03d0de', 'subscription_ended', 'unused', NULL, NULL, false, '785e959d94a4f90372fdd5fa77477d72', '785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-01 09:01:03.651771+00', '2100-03-01 09:01:03.651771+00', NULL, 4900, 0, '[{"id": "pm_e89b5ca9b55c18c2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "3a957147b796e1e8", "becomes_default": false}]', '[]', '["pm_e89b5ca9b55c18c2"]', '[]', 'ch_d516f31beaed92c9', 'taken', false, NULL, NULL, false, NULL),
	('4c1e73979ddd4693977ccb795b3502ba', 'in_acce667f6447dfef', 'in_case', 'blocking', NULL, NULL, false, 'f38f62b7e6740ae90ecea233c65f857a', 'f38f62b7e6740ae90ecea233c65f857a', NULL, '2100-03-01 09:02:04.003941+00', '2100-03-01 09:02:04.003941+00', NULL, 4900, 0, '[{"id": "pm_6a6958ec818eb781", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c4c064133a106d66", "becomes_default": false}]', '[]', '["pm_6a6958ec818eb781"]', '[]', 'ch_15047b9dcbb444d8', NULL, false, NULL, NULL, false, NULL),
	('255126b95a0f43a89ad5519aba37a810', 'in_38772fb805671875', 'in_case', 'blocking', NULL, NULL, false, '82d883735fe141e4ee795c7a98b0b2b4', '82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-01 09:01:23.768447+00', '2100-03-01 09:01:23.768447+00', NULL, 4900, 0, '[{"id": "pm_77a3854e7cb1a32b", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "3d4fb6beced0e93f", "becomes_default": false}]', '[]', '["pm_77a3854e7cb1a32b"]', '[]', 'ch_52358ed93f70b960', NULL, false, NULL, NULL, false, NULL),
	('65edc84e2c7a45db874e6420cba3ab02', 'in_65c4a5b0dfc69650', 'in_case', 'blocking', NULL, NULL, false, 'a20b453056da228789bcbb25f38dcbc7', 'a20b453056da228789bcbb25f38dcbc7', NULL, '2100-03-05 14:24:30.23102+00', '2100-03-05 14:24:30.23102+00', NULL, 4900, 0, '[{"id": "pm_ee25c90f2a942794", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "77be0ea5502b7b83", "becomes_default": false}]', '[]', '["pm_ee25c90f2a942794"]', '[]', 'ch_363ec30f2a87a973', NULL, false, NULL, NULL, false, NULL),
	('a941eb02fa12469cbf380f9fafa34983', 'in_670b300527d2fd6c', 'in_case', 'blocking', NULL, NULL, false, 'd68c43fec9091e96511ff79fa76a038a', 'd68c43fec9091e96511ff79fa76a038a', NULL, '2100-03-03 12:00:10.088404+00', '2100-03-03 12:00:10.088404+00', NULL, 4900, 0, '[{"id": "pm_1f685c1cec0fcfa2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "d8417eea2e074cac", "becomes_default": false}]', '[]', '["pm_1f685c1cec0fcfa2"]', '[]', 'ch_54706c42c17fa7b0', NULL, false, NULL, NULL, false, NULL),
	('c0ad3d02d62c4d5ebe7e9af6ee329c62', 'in_1dc5db2f47403543', 'in_case', 'blocking', NULL, NULL, false, '7d4c142ae725e7365b6beb549b10d636', '7d4c142ae725e7365b6beb549b10d636', NULL, '2100-03-05 14:24:10.11097+00', '2100-03-05 14:24:10.11097+00', NULL, 4900, 0, '[{"id": "pm_2c21eb1ca14695bf", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "50e3d6be9dcb961c", "becomes_default": false}]', '[]', '["pm_2c21eb1ca14695bf"]', '[]', 'ch_11e5c3d2b00eb647', NULL, false, NULL, NULL, false, NULL),
	('4f67d2ffef3f4b5a9f9c7f80729c4817', 'in_545c949900a6d212', 'in_case', 'blocking', NULL, NULL, false, 'dac9aa78849ef2e3b7a02a31646097be', 'dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-01 09:00:43.540435+00', '2100-03-01 09:00:43.540435+00', NULL, 4900, 0, '[{"id": "pm_c4c054f06ee1b5aa", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "5ed262a493c12391", "becomes_default": false}, {"id": "pm_22aeeb69742b8c31", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "ef2d3a88851a024c", "becomes_default": false}]', '[]', '["pm_c4c054f06ee1b5aa"]', '[]', 'ch_804930414d6497db', NULL, false, NULL, NULL, false, NULL),
	('1d9e612432d84a64b79ad70aa67a6d5f', 'in_4253d2e16fe21208', 'in_case', 'blocking', NULL, NULL, false, 'f36af2f6107241be3b86ab95cafaf35e', 'f36af2f6107241be3b86ab95cafaf35e', NULL, '2100-03-05 14:24:50.344366+00', '2100-03-05 14:24:50.344366+00', NULL, 4900, 0, '[{"id": "pm_0be4180d3b06a3e3", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "bdba8c01023ed6cf", "becomes_default": false}]', '[]', '["pm_0be4180d3b06a3e3"]', '[]', 'ch_61b09c4435f4c345', NULL, false, NULL, NULL, false, NULL),
	('833e3fd6a7d54682b815b2544c609a9f', 'in_7cda480488b0a12a', 'in_case', 'blocking', NULL, NULL, false, 'd7f983988442e1c57c5eb1f17207ef6d', 'd7f983988442e1c57c5eb1f17207ef6d', NULL, '2100-03-05 14:25:30.541014+00', '2100-03-05 14:25:30.541014+00', NULL, 4900, 0, '[{"id": "pm_a175f7cf162981f3", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "a1c7b21289483dec", "becomes_default": false}]', '[]', '["pm_a175f7cf162981f3"]', '[]', 'ch_d8f3a0721acd4dd9', NULL, false, NULL, NULL, false, NULL),
	('2a613fa66d45460fa6a8c4698e0515bc', 'in_4a0683b7e183e69f', 'in_case', 'blocking', '{"kind": "waive", "actor": "support", "state": "pending", "due_at": "2100-03-05T15:27:42.423267Z", "why_not": null}', NULL, false, '7e01213ad5fe3170bc0f0381ddb8a0fc', '7e01213ad5fe3170bc0f0381ddb8a0fc', NULL, '2100-03-05 14:25:10.441726+00', '2100-03-05 14:25:10.441726+00', NULL, 4900, 0, '[{"id": "pm_c9454c85caae2e60", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "51429232fe8a13df", "becomes_default": false}]', '[]', '["pm_c9454c85caae2e60"]', '[]', 'ch_1aff29ad0283d594', 'taken', false, NULL, NULL, false, NULL),
	('2a5db0f4e7bc47c498c36eefb4ea9e57', 'in_f05bb4ad6c140706', 'in_case', 'blocking', NULL, NULL, false, 'a6700e7b56040f65ca77e4596d97db59', 'a6700e7b56040f65ca77e4596d97db59', NULL, '2100-03-05 14:26:30.988823+00', '2100-03-05 14:26:30.988823+00', NULL, 4900, 0, '[{"id": "pm_d74ab683d8076ae1", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "5ebaf48cacf10daf", "becomes_default": false}]', '[{"id": "pm_9b7a792d67568e7d", "kind": "card", "type": "card", "brand": "Visa", "last4": "4242", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "306da9df087efc06", "becomes_default": false}]', '["pm_d74ab683d8076ae1"]', '[]', 'ch_2a4a02d53d5c5fbc', 'taken', false, NULL, NULL, false, NULL),
	('b4be57611f894c9997a0c231599c0ada', 'in_1d7bff203fdff090', 'in_case', 'blocking', NULL, NULL, false, '9021f2dbfbe4bef350d739d6e68d6954', '9021f2dbfbe4bef350d739d6e68d6954', NULL, '2100-03-05 14:26:30.988852+00', '2100-03-05 14:26:30.988852+00', NULL, 4900, 0, '[{"id": "pm_f4ed4a0bb14b55a2", "kind": "bank debit", "type": "sepa_debit", "brand": null, "last4": "4242", "source": false, "wallet": null, "country": null, "expires": null, "excluded": false, "real_card": null, "fingerprint": "805eaf105186b3e3", "becomes_default": false}]', '[]', '["pm_2c342e0e4662fc73"]', '[]', 'ch_2cda4dc85789fef7', NULL, false, NULL, NULL, false, NULL),
	('0120fe74b99e4a90af341237121b7444', 'in_2807a7ffa98557ff', 'written_off', 'blocking', '{"kind": "write_off", "actor": "support", "state": "done", "due_at": "2100-03-05T14:31:14.525804Z", "why_not": null}', NULL, false, 'afb73509f784143290de175cf67defcc', 'afb73509f784143290de175cf67defcc', NULL, '2100-03-05 14:29:22.428864+00', '2100-03-05 14:29:22.428864+00', NULL, 4900, 0, '[{"id": "pm_a9126c18e1f74c3a", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "a4301019d2d08c70", "becomes_default": false}]', '[]', '["pm_a9126c18e1f74c3a"]', '[]', 'ch_295e0edf8f7a5af8', NULL, false, NULL, NULL, false, NULL),
	('9823820232e044f89fdd3c82f581028f', 'in_71f23467352e8d36', 'in_case', 'blocking', NULL, NULL, false, '191c5dd35d5d3ed957cfce248f351fa2', '191c5dd35d5d3ed957cfce248f351fa2', NULL, '2100-03-05 14:25:50.694059+00', '2100-03-05 14:25:50.694059+00', NULL, 4900, 0, '[{"id": "pm_507a5b2e9cc5e8a6", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "2e736696220f7460", "becomes_default": false}]', '[]', '["pm_507a5b2e9cc5e8a6", "pm_2c21eb1ca14695bf"]', '[]', 'ch_aa25cb6375465406', NULL, false, NULL, NULL, false, NULL),
	('be14485b7e834ab3b6a9886cc47fd67d', 'in_a0fc95f0bbf8a449', 'in_case', 'blocking', NULL, NULL, false, 'cbaf626d8af8d7c937c15b0ed34a89fa', 'cbaf626d8af8d7c937c15b0ed34a89fa', NULL, '2100-03-05 14:26:51.208792+00', '2100-03-05 14:26:51.208792+00', NULL, 4900, 0, '[{"id": "pm_50616a9b7d111183", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "e490f858dcbfbc2f", "becomes_default": false}]', '[]', '["pm_50616a9b7d111183"]', '[]', 'ch_e6d250e4e444f358', NULL, false, NULL, NULL, false, NULL),
	('cd38a4f63a2042f6a558aff1d0a581de', 'in_c369dc2fd305125a', 'in_case', 'blocking', NULL, NULL, false, 'f9ba1b79f007f76c372d67d7b2c823b5', 'f9ba1b79f007f76c372d67d7b2c823b5', NULL, '2100-03-05 14:27:41.559866+00', '2100-03-05 14:27:41.559866+00', NULL, 4900, 0, '[{"id": "pm_63069888f7e3eb19", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "483395534eb3c702", "becomes_default": false}]', '[]', '["pm_63069888f7e3eb19"]', '[]', 'ch_fa85903af76daa4d', NULL, false, NULL, NULL, false, NULL),
	('68a33e2078f44016a74936490cf78f07', 'in_67d71a0cff9cb21d', 'in_case', 'blocking', NULL, NULL, false, 'f0da4f99647fae823df1ab141f0d3e60', 'f0da4f99647fae823df1ab141f0d3e60', NULL, '2100-03-05 15:28:04.685296+00', '2100-03-05 15:28:04.685296+00', NULL, 4900, 0, '[]', '[]', NULL, '[]', NULL, NULL, false, NULL, NULL, false, NULL),
	('aea9bb73a8244e4f8c436a20b6f85518', 'in_02ffe1785b9f30b3', 'in_case', 'blocking', NULL, NULL, false, 'ae5f5fd3f3a165843f843512d9bebd34', 'ae5f5fd3f3a165843f843512d9bebd34', NULL, '2100-03-05 14:25:50.694086+00', '2100-03-05 14:25:50.694086+00', NULL, 4900, 0, '[{"id": "pm_5c5f5ab8f6c221f4", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "0ba4468eda16cd82", "becomes_default": false}]', '[]', '["pm_5c5f5ab8f6c221f4"]', '[]', 'ch_ca1f6ef3ee0564e9', 'taken', false, NULL, NULL, false, NULL),
	('95f81e543bd8464ca556aa5564f575f2', 'in_f7d4375c18aa7086', 'in_case', 'blocking', NULL, NULL, false, '62b5f392bb7e198e020e14585c9a98e5', '62b5f392bb7e198e020e14585c9a98e5', NULL, '2100-03-05 14:26:10.81911+00', '2100-03-05 14:26:10.81911+00', NULL, 4900, 0, '[{"id": "pm_08f064188714b0f5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b110e9682f81ad02", "becomes_default": false}]', '[]', '["pm_08f064188714b0f5"]', '[]', 'ch_0c49795367b641aa', 'taken', false, NULL, NULL, false, NULL),
	('e7b3af9a86304665bf2db684234e5dc6', 'in_380bb30c44b961d5', 'in_case', 'blocking', NULL, NULL, false, '0d5a1ef80ce2168b2409dfdaa12bc99a', '0d5a1ef80ce2168b2409dfdaa12bc99a', NULL, '2100-03-05 14:27:21.364055+00', '2100-03-05 14:27:21.364055+00', NULL, 4900, 0, '[{"id": "pm_167456e613c772b4", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c8f91a2de8531130", "becomes_default": false}]', '[]', '["pm_167456e613c772b4"]', '[]', 'ch_fd8d71f41e20b497', NULL, false, NULL, NULL, false, NULL),
	('7a4a9735bc9442509f6aa33e3d8111e6', 'in_e30034cb5b84f53b', 'replaced', 'blocking', NULL, NULL, false, 'f9ba1b79f007f76c372d67d7b2c823b5', NULL, NULL, '2100-03-05 14:27:41.559866+00', '2100-03-05 14:28:01.728892+00', NULL, 0, 0, '[]', '[]', NULL, '[]', NULL, NULL, false, NULL, NULL, false, NULL),
	('91cde2401f3d457fa7bdb17576b70ab3', 'in_bac182f24fffeee7', 'in_case', 'blocking', NULL, NULL, false, '7ac09203ae9043e5d9c85a6f9195f08c', '7ac09203ae9043e5d9c85a6f9195f08c', NULL, '2100-03-05 14:28:01.846564+00', '2100-03-05 14:28:01.846564+00', NULL, 4900, 0, '[{"id": "pm_368aae2d8a791be5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "870ec579a48b5f54", "becomes_default": false}]', '[]', '["pm_368aae2d8a791be5"]', '[]', 'ch_a71a19389b3c2d78', NULL, false, NULL, NULL, false, NULL),
	('0e47ebb2d9f145e6a9cf65fe1ed03e7b', 'in_6ce02113ebc13b8c', 'case_closed', 'blocking', NULL, NULL, false, '70f57b03e74b3129f024a21d6a6654ed', '70f57b03e74b3129f024a21d6a6654ed', NULL, '2100-03-05 14:28:22.025821+00', '2100-03-05 14:28:22.025821+00', NULL, 4900, 0, '[{"id": "pm_bb50e04eaa11e258", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "ea87d6efa19b0f63", "becomes_default": false}]', '[]', '["pm_bb50e04eaa11e258"]', '[]', 'ch_66780cb787aae510', NULL, false, 'in_stripe', 'first_failure', false, NULL),
	('3ba97b388b184319b7779aa10d645d07', 'in_01581422c07aeb57', 'subscription_ended', 'unused', NULL, NULL, false, '2c571b55c83f3623bf4b5e2d40e5ca1b', '2c571b55c83f3623bf4b5e2d40e5ca1b', NULL, '2100-03-05 14:29:02.278824+00', '2100-03-05 14:29:02.278824+00', NULL, 4900, 0, '[{"id": "pm_a3aa6206987e9f27", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "4ee0075bdcb363d9", "becomes_default": false}]', '[]', '["pm_a3aa6206987e9f27"]', '[]', 'ch_b01e98a30da19bec', 'taken', false, NULL, NULL, false, NULL),
	('60feb04a69254d4f9765c293159ab37e', 'in_0250bfad7e1d1292', 'case_closed', 'blocking', NULL, NULL, false, '8d356a797fdbc3bdca14998381cef822', '8d356a797fdbc3bdca14998381cef822', NULL, '2100-03-05 14:28:42.138518+00', '2100-03-05 14:28:42.138518+00', NULL, 4900, 0, '[{"id": "pm_ba5794f70df8e79b", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "03d2da9b8b5baaf7", "becomes_default": false}]', '[]', '["pm_ba5794f70df8e79b"]', '[]', 'ch_fc288c2eebd46d41', NULL, false, NULL, NULL, false, NULL),
	('19075b9d0a724829a96c056cecf11829', 'in_14d99ca27a595eed', 'team_erased', 'blocking', NULL, NULL, false, '7a0614ce14b61078e0ade710b6fd841d', '7a0614ce14b61078e0ade710b6fd841d', NULL, '2100-03-05 14:30:02.736182+00', '2100-03-05 14:30:02.736182+00', NULL, 4900, 0, '[]', '[]', '["pm_65399379f245a325"]', '[]', 'ch_e2d03fd8091f92bf', NULL, false, NULL, NULL, false, NULL),
	('2c071869951147c2a4abe583ea93d449', 'in_691c9cdebf9e58d1', 'in_case', 'blocking', NULL, NULL, false, '1065f3e01849517515f4dff1c0381c13', '1065f3e01849517515f4dff1c0381c13', NULL, '2100-03-05 14:29:42.617607+00', '2100-03-05 14:29:42.617607+00', NULL, 4900, 0, '[{"id": "pm_853756d3be2788f9", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "bf83ecba70ad1407", "becomes_default": false}]', '[]', '["pm_853756d3be2788f9"]', '[]', 'ch_b7327545fed3737f', 'taken', false, NULL, NULL, false, NULL),
	('5c465b2a8cb4401c93c40bd0b10e7112', 'in_1ea62b1cd0647327', 'in_case', 'blocking', NULL, NULL, false, 'c9cfb0ef7cbe73733460b92e90e51184', 'c9cfb0ef7cbe73733460b92e90e51184', NULL, '2100-03-05 15:27:42.501995+00', '2100-03-05 15:27:42.501995+00', NULL, 4900, 0, '[{"id": "pm_4c32f6711923058b", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "d0e29df05afbd2c2", "becomes_default": false}]', '[]', '["pm_4c32f6711923058b"]', '[]', 'ch_3698e9d70b0b57b6', NULL, false, NULL, NULL, false, NULL);
INSERT INTO public.email_copies VALUES
	('826e626a319a5fd312a087d2ecccff0c', 'restricted', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Restricted. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Restricted will be restricted on March 5, 2100, 9:00 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0002
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_7e680f0662896426" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/restricted" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('0024f75ed62556b72a6453180b6c6053', 'expiring', 'Your card for Lumen is about to expire', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your card for Lumen is about to expire</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your card for Lumen is about to expire</h1>
    <p style="margin:0 0 16px">The card on file for Expiring expires in March 2100, before the renewal on April 5, 2100.</p>
    <p style="margin:0 0 16px">Please replace it, so that the renewal goes through. Replacing it charges nothing now.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 4242</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Replace the card</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/expiring" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('f3adf09546c057c5a70f570d23b4abe0', 'renewed', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Renewed. Your bank declined the payment.</p>
    <p style="margin:0 0 16px">Access for Renewed will be restricted on March 5, 2100, 9:00 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">Please update the card, and we will take the payment from the new one.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0003
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_fe000ba9c027e556" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Update card and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/renewed" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('59ed68c04b5c4ba3569f489700a586a9', 'new-card', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for New Card. Your bank declined the payment.</p>
    <p style="margin:0 0 16px">Access for New Card will be restricted on March 5, 2100, 9:00 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">Please update the card, and we will take the payment from the new one.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0004
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_545c949900a6d212" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Update card and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/new-card" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('e8789adbb57b71aeb53e6395d2712111', 'recovered', 'Thank you: your Lumen payment went through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Thank you: your Lumen payment went through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Thank you: your Lumen payment went through</h1>
    <p style="margin:0 0 16px">We have received the payment for Recovered. Nothing else is due.</p>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="http://127.0.0.1:42935/billing/recovered" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Go to your billing page</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/recovered" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('bf8db4b38e04f2b07fefc99b9a8f47ee', 'cancelled-by-policy', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Cancelled By Policy. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">The subscription of Cancelled By Policy will be cancelled on March 4, 2100, 9:01 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">Any usage that has not been billed yet is invoiced at the cancellation.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0005
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_8eb6733bff03d0de" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/cancelled-by-policy" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('80c8735265c56944af20e753031fb0bc', 'recovered', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Recovered. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Recovered will be restricted on March 5, 2100, 9:01 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0007
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_2ea0a079a0a39ffe" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/recovered" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('ceb0e44294ca48a7b3456805d0a2497c', 'overdue', 'Invoice INV-0001 from Lumen is overdue', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Invoice INV-0001 from Lumen is overdue</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Invoice INV-0001 from Lumen is overdue</h1>
    <p style="margin:0 0 16px">Our records show that $49.00 is overdue for Overdue.</p>
    <p style="margin:0 0 16px">Please arrange payment, or pass this on to whoever pays your invoices. The link below leads to the bank details, and needs no login. If your payment is already on its way, thank you.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0001
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>Due date: March 2, 2100, 9:00 AM UTC<br>
            <a href="#/pdf?invoice=in_92b666039f21e322" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">View and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/overdue" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('780b019993ee2bca3fe919c929fdc951', 'restricted', 'Final warning: your Lumen access will be restricted on March 5, 2100', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Final warning: your Lumen access will be restricted on March 5, 2100</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Final warning: your Lumen access will be restricted on March 5, 2100</h1>
    <p style="margin:0 0 16px">Restricted still has $49.00 to pay. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Restricted will be restricted on March 5, 2100, 9:00 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0002
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_7e680f0662896426" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/restricted" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('543ea12a1af57e2e8e9f8c6f35536406', 'under-review', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Under Review. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Under Review will be restricted on March 4, 2100, 9:01 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0006
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_38772fb805671875" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/under-review" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('83ce52bf02e3c78b588d3fa6d268804a', 'extended', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Extended. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Extended will be restricted on March 5, 2100, 9:02 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0008
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_acce667f6447dfef" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/extended" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('d3c2b10d70a9ab11091d11128837a5ad', 'cancelled-by-policy', 'Final warning: your Lumen subscription will be cancelled on March 4, 2100', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Final warning: your Lumen subscription will be cancelled on March 4, 2100</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Final warning: your Lumen subscription will be cancelled on March 4, 2100</h1>
    <p style="margin:0 0 16px">Cancelled By Policy still has $49.00 to pay. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">The subscription of Cancelled By Policy will be cancelled on March 4, 2100, 9:01 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">Any usage that has not been billed yet is invoiced at the cancellation.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0005
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_8eb6733bff03d0de" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/cancelled-by-policy" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('c9ab49351b15819f7d8ecc4c54a4bb03', 'under-review', 'Final warning: your Lumen access will be restricted on March 4, 2100', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Final warning: your Lumen access will be restricted on March 4, 2100</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Final warning: your Lumen access will be restricted on March 4, 2100</h1>
    <p style="margin:0 0 16px">Under Review still has $49.00 to pay. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Under Review will be restricted on March 4, 2100, 9:01 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0006
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_38772fb805671875" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/under-review" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('80abaadcbff6013c7ff3508114b3575b', 'renewed', 'Final warning: your Lumen access will be restricted on March 5, 2100', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Final warning: your Lumen access will be restricted on March 5, 2100</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Final warning: your Lumen access will be restricted on March 5, 2100</h1>
    <p style="margin:0 0 16px">Renewed still has $49.00 to pay. Your bank declined the payment.</p>
    <p style="margin:0 0 16px">Access for Renewed will be restricted on March 5, 2100, 9:00 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">Please update the card, and we will take the payment from the new one.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0003
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_fe000ba9c027e556" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Update card and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/renewed" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('e815cced906daeac3cc101316777882b', 'new-card', 'Final warning: your Lumen access will be restricted on March 5, 2100', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Final warning: your Lumen access will be restricted on March 5, 2100</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Final warning: your Lumen access will be restricted on March 5, 2100</h1>
    <p style="margin:0 0 16px">New Card still has $49.00 to pay. Your bank declined the payment.</p>
    <p style="margin:0 0 16px">Access for New Card will be restricted on March 5, 2100, 9:00 AM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">Please update the card, and we will take the payment from the new one.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0004
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_545c949900a6d212" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Update card and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/new-card" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('86b05248f3d415c70994b694d07b6c55', 'new-card', 'Your Lumen access is restricted', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen access is restricted</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen access is restricted</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for New Card. Your bank declined the payment.</p>
    <p style="margin:0 0 16px">Access is restricted. Access comes back as soon as $49.00 is paid.</p>
    <p style="margin:0 0 16px">Please update the card, and we will take the payment from the new one. If you add or update a payment method, or another payment goes through, we will charge what is due.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0004
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_545c949900a6d212" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Update card and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/new-card" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('04aec395bf11dd0d4886e257f4b7d7f5', 'warned', 'Final warning: your Lumen access will be restricted on March 7, 2100', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Final warning: your Lumen access will be restricted on March 7, 2100</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Final warning: your Lumen access will be restricted on March 7, 2100</h1>
    <p style="margin:0 0 16px">Warned still has $49.00 to pay. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Warned will be restricted on March 7, 2100, 12:00 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0009
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_670b300527d2fd6c" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/warned" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('2d42bded856e0beb847ef12ddbda7602', 'warned', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Warned. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Warned will be restricted on March 7, 2100, 12:00 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0009
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_670b300527d2fd6c" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/warned" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('3756259517dbd18b3b7a3c33de877159', 'cancelled-by-policy', 'Your Lumen subscription has ended', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen subscription has ended</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen subscription has ended</h1>
    <p style="margin:0 0 16px">The subscription of Cancelled By Policy was not paid, so it has been cancelled. We are not asking you to pay for the unpaid period. If any usage had not been billed yet, it is on a final invoice.</p>
    <p style="margin:0 0 16px">To come back, subscribe again from your billing page.</p>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="http://127.0.0.1:42935/billing/cancelled-by-policy" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Go to your billing page</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/cancelled-by-policy" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('9a5c7e63baf2a6904e04cda7e6823a84', 'under-review', 'Your Lumen access is restricted', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen access is restricted</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen access is restricted</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Under Review. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access is restricted. Access comes back as soon as $49.00 is paid.</p>
    <p style="margin:0 0 16px">You can pay now, or choose another way to pay. If you add or update a payment method, or another payment goes through, we will charge what is due.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0006
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_38772fb805671875" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/under-review" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('02ad2e6f6fb50261feb9e431435462e6', 'restricted', 'Your Lumen access is restricted', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen access is restricted</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen access is restricted</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Restricted. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access is restricted. Access comes back as soon as $49.00 is paid.</p>
    <p style="margin:0 0 16px">You can pay now, or choose another way to pay. If you add or update a payment method, or another payment goes through, we will charge what is due.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0002
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_7e680f0662896426" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/restricted" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('bae3b314a50a76244666f385c023e05b', 'voided', 'Our warning about your Lumen account no longer applies', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Our warning about your Lumen account no longer applies</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Our warning about your Lumen account no longer applies</h1>
    <p style="margin:0 0 16px">Our earlier warning about Voided no longer applies. We are no longer asking for that payment.</p>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="http://127.0.0.1:42935/billing/voided" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Go to your billing page</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/voided" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('992b4bee701cd11277e3f6866219431d', 'renewed', 'Your Lumen access is restricted', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen access is restricted</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen access is restricted</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Renewed. Your bank declined the payment.</p>
    <p style="margin:0 0 16px">Access is restricted. Access comes back as soon as $49.00 is paid.</p>
    <p style="margin:0 0 16px">Please update the card, and we will take the payment from the new one. If you add or update a payment method, or another payment goes through, we will charge what is due.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0003
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_fe000ba9c027e556" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Update card and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/renewed" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('4dd76d0f27d7a6eac8822284d070fdd9', 'answer-lost', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Answer Lost. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Answer Lost will be restricted on March 9, 2100, 2:24 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0013
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_65c4a5b0dfc69650" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/answer-lost" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('f2d469bf392d98d4eb6a6fa64fba611a', 'request-lost', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Request Lost. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Request Lost will be restricted on March 9, 2100, 2:24 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0014
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_4253d2e16fe21208" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/request-lost" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('3d4011da9532ab40a179148fca430d75', 'suspended', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Suspended. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Suspended will be restricted on March 9, 2100, 2:26 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0019
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_f7d4375c18aa7086" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/suspended" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('ac1953338f5d288d23d9eb738dc21830', 'early', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Early. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Early will be restricted on March 9, 2100, 2:24 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0012
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_1dc5db2f47403543" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/early" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('af4d0cc74b0bf4699bb6850fd8a5ad77', 'processing', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Processing. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Processing will be restricted on March 9, 2100, 2:26 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0021
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_1d7bff203fdff090" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/processing" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('7c90d7d5d5b46d6139212d4c246fdafb', 'backup', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Backup. Your bank declined the payment.</p>
    <p style="margin:0 0 16px">Access for Backup will be restricted on March 9, 2100, 2:26 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">Please update the card, and we will take the payment from the new one.</p>
    <p style="margin:0 0 16px">If it stays unpaid, we may try another of your saved cards: Visa ending in 4242.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0020
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_f05bb4ad6c140706" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Update card and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/backup" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('18539026a26a7d3dfeb45e7e130acfb8', 'unreachable', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Unreachable. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Unreachable will be restricted on March 9, 2100, 2:26 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0022
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_a0fc95f0bbf8a449" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/unreachable" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('b067bc90a0f550a1a4ba836d85b0d682', 'renewed', 'Your Lumen access is restricted', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen access is restricted</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen access is restricted</h1>
    <p style="margin:0 0 16px">Another payment did not go through, so Renewed now has $98.00 to pay. Your bank declined the payment.</p>
    <p style="margin:0 0 16px">Access is restricted. Access comes back as soon as $49.00 is paid. Paying $49.00 gives access until March 9, 2100, 2:24 PM UTC, when another payment is needed.</p>
    <p style="margin:0 0 16px">Please update the card, and we will take the payment from the new one. If you add or update a payment method, or another payment goes through, we will charge what is due.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0003
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_fe000ba9c027e556" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0010
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_9c30ddc6a19a6cef" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8">To pay now</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700">$98.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Update card and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/renewed" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('da92ae805ddd7a29fad5c7da566d725d', 'waiving', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Waiving. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Waiving will be restricted on March 9, 2100, 2:25 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0015
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_4a0683b7e183e69f" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/waiving" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('27fe4c5576844b09d37d1226bd31c619', 'paused', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Paused. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Paused will be restricted on March 9, 2100, 2:25 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0018
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_02ffe1785b9f30b3" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/paused" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('19539e289b654d6c63d736cbe94eb5b7', 'workspace', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for workspace. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for workspace will be restricted on March 9, 2100, 2:25 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0017
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_71f23467352e8d36" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/workspace" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('ca1dd3db53af16928f23480af6423a3e', 'cancelling', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Cancelling. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Cancelling will be restricted on March 9, 2100, 2:25 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0016
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_7cda480488b0a12a" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/cancelling" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('3973be4dc29a00788d1772673447a97c', 'voided', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Voided. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Voided will be restricted on March 9, 2100, 2:28 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0028
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_0250bfad7e1d1292" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/voided" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('cb5437e1f1d170922f81544365abe7e9', 'in-checkout', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for In Checkout. Your bank declined the payment.</p>
    <p style="margin:0 0 16px">Access for In Checkout will be restricted on March 9, 2100, 2:27 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">Please update the card, and we will take the payment from the new one.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0023
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_380bb30c44b961d5" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Update card and pay</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/in-checkout" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('f95d72dcc663cb9bc6da1d8b43af5c58', 'replaced', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Replaced. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Replaced will be restricted on March 9, 2100, 2:27 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">You can pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0024
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_e30034cb5b84f53b" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/replaced" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('1bd3510a044403d444df114288a37610', 'paid-in-stripe', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Paid In Stripe. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Paid In Stripe will be restricted on March 9, 2100, 2:28 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0027
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_6ce02113ebc13b8c" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/paid-in-stripe" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('58e0f5c29c5bf81c8a232cf67dd1a641', 'cancelled', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Cancelled. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Cancelled will be restricted on March 9, 2100, 2:29 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0029
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_01581422c07aeb57" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/cancelled" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('fc5d001e3fc184184527d2358176008f', 'retried', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Retried. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Retried will be restricted on March 9, 2100, 2:28 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0026
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_bac182f24fffeee7" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/retried" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('cedfcd3e5c60e6d101fddf3a829879c0', 'paid-in-stripe', 'Thank you: your Lumen payment went through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Thank you: your Lumen payment went through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Thank you: your Lumen payment went through</h1>
    <p style="margin:0 0 16px">We have received the payment for Paid In Stripe. Nothing else is due.</p>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="http://127.0.0.1:42935/billing/paid-in-stripe" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Go to your billing page</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/paid-in-stripe" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('b0a67a2ff7e1f3442e9a61aa57899fef', 'written-off', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Written Off. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Written Off will be restricted on March 9, 2100, 2:29 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0030
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_2807a7ffa98557ff" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/written-off" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('4a8b210730cee5b3def18c089be66aee', 'written-off', 'Our warning about your Lumen account no longer applies', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Our warning about your Lumen account no longer applies</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Our warning about your Lumen account no longer applies</h1>
    <p style="margin:0 0 16px">Our earlier warning about Written Off no longer applies. We are no longer asking for that payment.</p>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="http://127.0.0.1:42935/billing/written-off" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Go to your billing page</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/written-off" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('78bbb646f5dba45fa657466f76eb9ebf', 'cancelled', 'Your Lumen subscription has ended', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen subscription has ended</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen subscription has ended</h1>
    <p style="margin:0 0 16px">The subscription of Cancelled has ended. We are not asking you to pay for the unpaid period.</p>
    <p style="margin:0 0 16px">To come back, subscribe again from your billing page.</p>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="http://127.0.0.1:42935/billing/cancelled" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Go to your billing page</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/cancelled" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('a47eb700210def69ff39f354f91e5a5f', 'transfer', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Transfer. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Transfer will be restricted on March 9, 2100, 2:29 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0031
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_691c9cdebf9e58d1" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/transfer" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>'),
	('38f03e12e8f935c07a870ee129d5a035', 'sending', 'Your Lumen payment did not go through', '<!doctype html>
<html lang="en" dir="ltr">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <style>
    @media (prefers-color-scheme: dark) {
      body { background: #12161d !important; color: #e8ebf0 !important; }
      .card { background: #1d232d !important; }
      .card table, .card th, .card td { border-color: #39424f !important; }
      .soft, .soft a { color: #aab4c2 !important; }
    }
  </style>
  <title>Your Lumen payment did not go through</title>
</head>
<body style="margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" dir="ltr" style="max-width:560px;text-align:left">
  <tr><td style="padding:0 4px 16px;font-size:18px;font-weight:700">
    Lumen
  </td></tr>
  <tr><td class="card" style="padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere">
    <h1 style="margin:0 0 16px;font-size:21px;line-height:1.3">Your Lumen payment did not go through</h1>
    <p style="margin:0 0 16px">We could not collect $49.00 for Sending. Your bank reported insufficient funds.</p>
    <p style="margin:0 0 16px">Access for Sending will be restricted on March 9, 2100, 3:27 PM UTC, unless $49.00 is paid by then.</p>
    <p style="margin:0 0 16px">We will try again. You can also pay now, or choose another way to pay.</p>
    <table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;border-top:1px solid #dfe3e8">
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">Invoice INV-0034
          <div class="soft" style="font-size:14px;color:#556070">
1 × Lumen Team<br>
            <a href="#/pdf?invoice=in_1ea62b1cd0647327" style="color:#556070">PDF</a>
          </div>
        </th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap">$49.00</td>
      </tr>
      <tr>
        <th scope="row" align="left" style="padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400">On file</th>
        <td align="right" style="padding:10px 0;border-bottom:1px solid #dfe3e8">Visa ending in 0341</td>
      </tr>
    </table>
    <table role="presentation" cellpadding="0" cellspacing="0"><tr>
      <td bgcolor="#2456d3" style="mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3"><a href="#" style="display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none">Pay now</a></td>
    </tr></table>
    <p style="margin:24px 0 0">Our billing team is happy to help.</p>
  </td></tr>
  <tr><td class="soft" style="padding:16px 4px;font-size:14px;color:#556070">
    <a href="http://127.0.0.1:42935/billing/sending" style="color:#556070">Your billing page</a><br>
    Questions? Write to <a href="mailto:billing@lumen.example" style="color:#556070">billing@lumen.example</a>
  </td></tr>
</table>
</td></tr></table>
</body>
</html>');
INSERT INTO public.email_texts VALUES
	('first_failure', 'en', '', '', 'Our billing team is happy to help.', 'day-shift', '2100-03-05 14:30:02.697216+00');
INSERT INTO public.events VALUES
	('evt_ceca69980c08feb7', 'customer.subscription.created', 'cus_5bbb588c73b0a1fb', NULL, 'applied', NULL, '2100-03-01 09:00:03.15126+00', false, 'sub_331c34de03887cb2'),
	('evt_fbdab19c559f772e', 'customer.subscription.created', 'cus_95f2229de437aa07', NULL, 'applied', NULL, '2100-03-01 09:00:03.168831+00', false, 'sub_1139d989812c2c18'),
	('evt_4853d5ba17c2a9eb', 'invoice.finalized', 'cus_95f2229de437aa07', NULL, 'applied', NULL, '2100-03-01 09:00:03.185113+00', false, 'sub_1139d989812c2c18'),
	('evt_e7ea3091e918c831', 'customer.subscription.created', 'cus_3f78a18daee8f66c', NULL, 'applied', NULL, '2100-03-01 09:00:03.193613+00', false, 'sub_cc510e0c1eb3b238'),
	('evt_dfecf1f727e483ab', 'invoice.finalized', 'cus_3f78a18daee8f66c', NULL, 'applied', NULL, '2100-03-01 09:00:03.204754+00', false, 'sub_cc510e0c1eb3b238'),
	('evt_bd7ce1b3c1c35420', 'invoice.payment_failed', 'cus_3f78a18daee8f66c', NULL, 'applied', NULL, '2100-03-01 09:00:03.210648+00', false, 'sub_cc510e0c1eb3b238'),
	('evt_998afb0fc440fc8f', 'customer.subscription.updated', 'cus_3f78a18daee8f66c', NULL, 'applied', NULL, '2100-03-01 09:00:03.218776+00', false, 'sub_cc510e0c1eb3b238'),
	('evt_253b95522b109c36', 'customer.subscription.created', 'cus_15f09883a2ae4722', NULL, 'applied', NULL, '2100-03-01 09:00:23.383285+00', false, 'sub_05d8cbd918602f76'),
	('evt_02976328382759f6', 'customer.subscription.updated', 'cus_15f09883a2ae4722', NULL, 'applied', NULL, '2100-03-01 09:00:23.410814+00', false, 'sub_05d8cbd918602f76'),
	('evt_c8817671e024793d', 'customer.subscription.created', 'cus_d6e174bc01ff29b6', NULL, 'applied', NULL, '2100-03-05 14:25:50.650794+00', false, 'sub_4bb3f99884ff252c'),
	('evt_2bde0471778449c7', 'invoice.finalized', 'cus_d6e174bc01ff29b6', NULL, 'applied', NULL, '2100-03-05 14:25:50.674374+00', false, 'sub_4bb3f99884ff252c'),
	('evt_84fd9ba5b496c42a', 'customer.subscription.updated', 'cus_d6e174bc01ff29b6', NULL, 'applied', NULL, '2100-03-05 14:25:50.67852+00', false, 'sub_4bb3f99884ff252c'),
	('evt_92a7d8eb9ff783f6', 'invoice.payment_failed', 'cus_2d9845baaa812579', NULL, 'applied', NULL, '2100-03-05 14:26:10.809442+00', false, 'sub_0550a7b6a4fac74a'),
	('evt_76f22c451d72eb93', 'invoice.updated', 'cus_d6e174bc01ff29b6', NULL, 'applied', NULL, '2100-03-05 14:26:10.88766+00', false, 'sub_4bb3f99884ff252c'),
	('evt_0b10a5de3950feb4', 'customer.subscription.created', 'cus_8d001735cbbb6b04', NULL, 'applied', NULL, '2100-03-05 14:26:30.921508+00', false, 'sub_31da233fcc4d9ba8'),
	('evt_932d9687d17c0c07', 'customer.subscription.updated', 'cus_c7e14b4b5a62c489', NULL, 'applied', NULL, '2100-03-05 14:26:30.969229+00', false, 'sub_71d084150516eb71'),
	('evt_ddec08b0e44dfb0a', 'invoice.updated', 'cus_8d001735cbbb6b04', NULL, 'applied', NULL, '2100-03-05 14:26:31.048863+00', false, 'sub_31da233fcc4d9ba8'),
	('evt_880eb2fe4858ddaa', 'customer.updated', 'cus_c7e14b4b5a62c489', NULL, 'applied', NULL, '2100-03-05 14:26:51.140212+00', false, NULL),
	('evt_104440043756f72a', 'invoice.payment_failed', 'cus_4baaba0460bbdad4', NULL, 'applied', NULL, '2100-03-05 14:26:51.193891+00', false, 'sub_0d0705239b98cde6'),
	('evt_8212c0c5b5e46ead', 'invoice.payment_failed', 'cus_7f725aceb72c37c2', NULL, 'applied', NULL, '2100-03-05 14:27:21.351899+00', false, 'sub_b31855fd377a3dec'),
	('evt_67274afc6f36f88c', 'customer.subscription.created', 'cus_32db9455bcc5df22', NULL, 'applied', NULL, '2100-03-05 14:27:41.518604+00', false, 'sub_2d56dc7e8389eb4a'),
	('evt_5cf69f966b3d3572', 'invoice.finalized', 'cus_32db9455bcc5df22', NULL, 'applied', NULL, '2100-03-05 14:27:41.544293+00', false, 'sub_2d56dc7e8389eb4a'),
	('evt_3b2600d8fb5c4da1', 'customer.subscription.updated', 'cus_32db9455bcc5df22', NULL, 'applied', NULL, '2100-03-05 14:27:41.547518+00', false, 'sub_2d56dc7e8389eb4a'),
	('evt_4a07dcd0fabb7551', 'invoice.payment_failed', 'cus_32db9455bcc5df22', NULL, 'applied', NULL, '2100-03-05 14:28:01.790076+00', false, NULL),
	('evt_3615bb1cf7e4a045', 'customer.subscription.created', 'cus_159444a937e73d45', NULL, 'applied', NULL, '2100-03-05 14:28:01.809991+00', false, 'sub_ba0ebfe4b333f50e'),
	('evt_4c9716124b464345', 'invoice.finalized', 'cus_15f09883a2ae4722', NULL, 'applied', NULL, '2100-03-01 09:00:23.408657+00', false, 'sub_05d8cbd918602f76'),
	('evt_e4bfa81f1d7b33a9', 'customer.subscription.created', 'cus_190e8af6acd2eb68', NULL, 'applied', NULL, '2100-03-01 09:00:43.498469+00', false, 'sub_fc73f83e61e27dc6'),
	('evt_8dd6337a8663f04d', 'invoice.finalized', 'cus_190e8af6acd2eb68', NULL, 'applied', NULL, '2100-03-01 09:00:43.519797+00', false, 'sub_fc73f83e61e27dc6'),
	('evt_e0ad831c58e2938d', 'customer.subscription.updated', 'cus_190e8af6acd2eb68', NULL, 'applied', NULL, '2100-03-01 09:00:43.527428+00', false, 'sub_fc73f83e61e27dc6'),
	('evt_8fea2fe56d4d1318', 'invoice.payment_failed', 'cus_aa14a6f4d9765e26', NULL, 'applied', NULL, '2100-03-01 09:01:03.637141+00', false, 'sub_c9c8dd959459eb8f'),
	('evt_3ce8cc4d8702fd25', 'customer.subscription.created', 'cus_0a4c36d1339ee293', NULL, 'applied', NULL, '2100-03-01 09:01:23.731177+00', false, 'sub_e6c69e36deb0d60b'),
	('evt_bf3ec91c5ee61075', 'invoice.finalized', 'cus_0a4c36d1339ee293', NULL, 'applied', NULL, '2100-03-01 09:01:23.750353+00', false, 'sub_e6c69e36deb0d60b'),
	('evt_c9504c9f1b27aacb', 'customer.subscription.updated', 'cus_0a4c36d1339ee293', NULL, 'applied', NULL, '2100-03-01 09:01:23.756332+00', false, 'sub_e6c69e36deb0d60b'),
	('evt_234e5b147d32c639', 'invoice.payment_failed', 'cus_bfa7b5dc8ab8a7ba', NULL, 'applied', NULL, '2100-03-01 09:01:43.870151+00', false, 'sub_168d8523a3ff4397'),
	('evt_84ace3e393a86b7e', 'customer.subscription.created', 'cus_ef021510038c6ddd', NULL, 'applied', NULL, '2100-03-01 09:02:03.96434+00', false, 'sub_00d6dea438a33a01'),
	('evt_a78883947350918a', 'invoice.finalized', 'cus_ef021510038c6ddd', NULL, 'applied', NULL, '2100-03-01 09:02:03.98775+00', false, 'sub_00d6dea438a33a01'),
	('evt_b87cdcd3b9258d1c', 'customer.subscription.updated', 'cus_ef021510038c6ddd', NULL, 'applied', NULL, '2100-03-01 09:02:03.989841+00', false, 'sub_00d6dea438a33a01'),
	('evt_644e3fbbf3637404', 'customer.subscription.updated', 'cus_247e8f22ee4c4305', NULL, 'applied', NULL, '2100-03-05 14:29:02.264231+00', false, 'sub_7b0ba901b16fad0d'),
	('evt_c076530824c48f07', 'invoice.payment_failed', 'cus_551dc91bfd8dd6e3', NULL, 'applied', NULL, '2100-03-05 14:29:22.403946+00', false, 'sub_3f21021eff932f8c'),
	('evt_425652e2e3bf5155', 'invoice.marked_uncollectible', 'cus_551dc91bfd8dd6e3', NULL, 'applied', NULL, '2100-03-05 14:29:42.555174+00', false, 'sub_3f21021eff932f8c'),
	('evt_e1e4edeff380ed84', 'invoice.payment_failed', 'cus_a2c5014431504da6', NULL, 'applied', NULL, '2100-03-05 14:29:42.598254+00', false, 'sub_483a22a904dbe431'),
	('evt_c1b98225674e0884', 'cash_balance.funds_available', 'cus_a2c5014431504da6', NULL, 'applied', NULL, '2100-03-05 14:30:02.687916+00', false, NULL),
	('evt_1a8ab986202cefb8', 'invoice.payment_failed', 'cus_6d300b6060024467', NULL, 'applied', NULL, '2100-03-05 14:30:02.723087+00', false, 'sub_bbf75959d64f3e21'),
	('evt_d61a4167de077c29', 'invoice.updated', 'cus_a2c5014431504da6', NULL, 'applied', NULL, '2100-03-05 14:30:02.926137+00', false, 'sub_483a22a904dbe431'),
	('evt_f1320f50b660b203', 'customer.subscription.created', 'cus_5818681e0d3c3a2b', NULL, 'ignored', NULL, '2100-03-05 14:30:22.848416+00', false, 'sub_e859b435b8ae674b'),
	('evt_e94ea502426d77ab', 'invoice.payment_failed', 'cus_5818681e0d3c3a2b', NULL, 'ignored', NULL, '2100-03-05 14:30:22.852826+00', false, 'sub_e859b435b8ae674b'),
	('evt_4c6b86faab69bbae', 'customer.subscription.updated', 'cus_c475adf547a7cb15', NULL, 'applied', NULL, '2100-03-05 15:27:42.488918+00', false, 'sub_827c8580d51ec497'),
	('evt_89d18aa01ff5f851', 'invoice.payment_failed', 'cus_c475adf547a7cb15', NULL, 'applied', NULL, '2100-03-05 15:27:42.488917+00', false, 'sub_827c8580d51ec497'),
	('evt_b22e459ff2bb6adc', 'invoice.finalized', 'cus_5ae25d6816e01563', NULL, 'applied', NULL, '2100-03-05 15:28:04.672234+00', false, 'sub_c93bad8bf2454e31'),
	('evt_41456f6eba96cdfd', 'customer.subscription.updated', 'cus_5ae25d6816e01563', NULL, 'applied', NULL, '2100-03-05 15:28:04.675166+00', false, 'sub_c93bad8bf2454e31'),
	('evt_ea928b11d6ee84e7', 'invoice.payment_failed', 'cus_15f09883a2ae4722', NULL, 'applied', NULL, '2100-03-01 09:00:23.410813+00', false, 'sub_05d8cbd918602f76'),
	('evt_e9e8964f720657e8', 'invoice.payment_failed', 'cus_190e8af6acd2eb68', NULL, 'applied', NULL, '2100-03-01 09:00:43.523431+00', false, 'sub_fc73f83e61e27dc6'),
	('evt_f16c3b058054e4ca', 'customer.subscription.created', 'cus_aa14a6f4d9765e26', NULL, 'applied', NULL, '2100-03-01 09:01:03.615471+00', false, 'sub_c9c8dd959459eb8f'),
	('evt_ea64ba433b249291', 'invoice.finalized', 'cus_aa14a6f4d9765e26', NULL, 'applied', NULL, '2100-03-01 09:01:03.629354+00', false, 'sub_c9c8dd959459eb8f'),
	('evt_d93802103dcfafe2', 'customer.subscription.updated', 'cus_aa14a6f4d9765e26', NULL, 'applied', NULL, '2100-03-01 09:01:03.63924+00', false, 'sub_c9c8dd959459eb8f'),
	('evt_ad9274eaccd60a6b', 'invoice.payment_failed', 'cus_0a4c36d1339ee293', NULL, 'applied', NULL, '2100-03-01 09:01:23.755176+00', false, 'sub_e6c69e36deb0d60b'),
	('evt_5182b437fd2abebb', 'customer.subscription.created', 'cus_bfa7b5dc8ab8a7ba', NULL, 'applied', NULL, '2100-03-01 09:01:43.841405+00', false, 'sub_168d8523a3ff4397'),
	('evt_5bda843bac5dc2b2', 'invoice.finalized', 'cus_bfa7b5dc8ab8a7ba', NULL, 'applied', NULL, '2100-03-01 09:01:43.864208+00', false, 'sub_168d8523a3ff4397'),
	('evt_ef811c29e0521f78', 'customer.subscription.updated', 'cus_bfa7b5dc8ab8a7ba', NULL, 'applied', NULL, '2100-03-01 09:01:43.873334+00', false, 'sub_168d8523a3ff4397'),
	('evt_34771fc16a8bdb91', 'invoice.payment_failed', 'cus_ef021510038c6ddd', NULL, 'applied', NULL, '2100-03-01 09:02:03.988893+00', false, 'sub_00d6dea438a33a01'),
	('evt_bd70fcb4f546813b', 'invoice.payment_failed', 'cus_aa14a6f4d9765e26', NULL, 'applied', NULL, '2100-03-02 09:01:03.719742+00', false, 'sub_c9c8dd959459eb8f'),
	('evt_ecaf5f116f91c69d', 'invoice.paid', 'cus_bfa7b5dc8ab8a7ba', NULL, 'applied', NULL, '2100-03-02 09:01:43.942768+00', true, 'sub_168d8523a3ff4397'),
	('evt_99e33dab0d728cc2', 'invoice.payment_failed', 'cus_aa14a6f4d9765e26', NULL, 'applied', NULL, '2100-03-03 09:01:03.711267+00', false, 'sub_c9c8dd959459eb8f'),
	('evt_a0756edf4a35cc92', 'customer.subscription.created', 'cus_56bb5e7dda108d5a', NULL, 'applied', NULL, '2100-03-03 12:00:10.043962+00', false, 'sub_06d5500ba527de8f'),
	('evt_d8009cff6745a9e4', 'invoice.finalized', 'cus_56bb5e7dda108d5a', NULL, 'applied', NULL, '2100-03-03 12:00:10.069876+00', false, 'sub_06d5500ba527de8f'),
	('evt_33dff13c4385842b', 'customer.subscription.updated', 'cus_56bb5e7dda108d5a', NULL, 'applied', NULL, '2100-03-03 12:00:10.074883+00', false, 'sub_06d5500ba527de8f'),
	('evt_4c88fd64350256b6', 'invoice.payment_failed', 'cus_3f78a18daee8f66c', NULL, 'applied', NULL, '2100-03-04 09:00:03.32318+00', false, 'sub_cc510e0c1eb3b238'),
	('evt_ef05bfb59e4f618b', 'invoice.updated', 'cus_aa14a6f4d9765e26', NULL, 'applied', NULL, '2100-03-04 09:01:03.879499+00', false, 'sub_c9c8dd959459eb8f'),
	('evt_0cdc2860d7f68d60', 'invoice.payment_failed', 'cus_ef021510038c6ddd', NULL, 'applied', NULL, '2100-03-04 09:02:04.05571+00', false, 'sub_00d6dea438a33a01'),
	('evt_86974818f952d72c', 'invoice.finalized', 'cus_15f09883a2ae4722', NULL, 'applied', NULL, '2100-03-05 14:24:10.05049+00', false, 'sub_05d8cbd918602f76'),
	('evt_071b752215d5be3b', 'customer.updated', 'cus_190e8af6acd2eb68', NULL, 'applied', NULL, '2100-03-05 14:24:10.058764+00', false, NULL),
	('evt_1f2c9ddaec73f6ee', 'invoice.payment_failed', 'cus_15f09883a2ae4722', NULL, 'applied', NULL, '2100-03-05 14:24:10.058763+00', false, 'sub_05d8cbd918602f76'),
	('evt_b276d00d89fdc102', 'customer.subscription.created', 'cus_2575aa7f68ccef5c', NULL, 'applied', NULL, '2100-03-05 14:24:10.058765+00', false, 'sub_2ab8c2267e86a5fa'),
	('evt_105ea68fbf3e4f62', 'invoice.payment_failed', 'cus_92edb43d5b31fe1e', NULL, 'applied', NULL, '2100-03-05 14:24:10.097953+00', false, 'sub_9a846258804a966e'),
	('evt_4560e372fa85dc75', 'customer.subscription.updated', 'cus_92edb43d5b31fe1e', NULL, 'applied', NULL, '2100-03-05 14:24:10.097954+00', false, 'sub_9a846258804a966e'),
	('evt_40e0d8b000933ced', 'customer.subscription.created', 'cus_cf94795ca441a0ff', NULL, 'applied', NULL, '2100-03-05 14:24:30.195337+00', false, 'sub_0b8e822ff62901b8'),
	('evt_99a7dead0fcb4295', 'invoice.finalized', 'cus_cf94795ca441a0ff', NULL, 'applied', NULL, '2100-03-05 14:24:30.212874+00', false, 'sub_0b8e822ff62901b8'),
	('evt_ba680f07bd295f70', 'customer.subscription.updated', 'cus_cf94795ca441a0ff', NULL, 'applied', NULL, '2100-03-05 14:24:30.220171+00', false, 'sub_0b8e822ff62901b8'),
	('evt_9f83934cc57f63d4', 'invoice.finalized', 'cus_06ebfcb5c0e01523', NULL, 'applied', NULL, '2100-03-05 14:24:50.324235+00', false, 'sub_f579b8ec324193d1'),
	('evt_8d95fcfee584feff', 'invoice.payment_failed', 'cus_06ebfcb5c0e01523', NULL, 'applied', NULL, '2100-03-05 14:24:50.330879+00', false, 'sub_f579b8ec324193d1'),
	('evt_def5f31231a62b6c', 'customer.subscription.created', 'cus_21d6584e8b9a9070', NULL, 'applied', NULL, '2100-03-05 14:25:10.406149+00', false, 'sub_640654b12b4e322a'),
	('evt_8f64f7eaecccfede', 'invoice.finalized', 'cus_21d6584e8b9a9070', NULL, 'applied', NULL, '2100-03-05 14:25:10.425317+00', false, 'sub_640654b12b4e322a'),
	('evt_a082b6eed2f13bb2', 'customer.subscription.updated', 'cus_21d6584e8b9a9070', NULL, 'applied', NULL, '2100-03-05 14:25:10.429319+00', false, 'sub_640654b12b4e322a'),
	('evt_44a5448e64ce5b60', 'customer.subscription.updated', 'cus_920638ed8086268a', NULL, 'applied', NULL, '2100-03-05 14:25:30.525204+00', false, 'sub_c8ed4bfd298b093f'),
	('evt_b286d060b9888cd9', 'invoice.payment_failed', 'cus_920638ed8086268a', NULL, 'applied', NULL, '2100-03-05 14:25:30.525203+00', false, 'sub_c8ed4bfd298b093f'),
	('evt_19e67e16cf2d5d6f', 'invoice.payment_failed', 'cus_d6e174bc01ff29b6', NULL, 'applied', NULL, '2100-03-05 14:25:50.675496+00', false, 'sub_4bb3f99884ff252c'),
	('evt_41777c4369aa421d', 'customer.subscription.created', 'cus_2d9845baaa812579', NULL, 'applied', NULL, '2100-03-05 14:26:10.793451+00', false, 'sub_0550a7b6a4fac74a'),
	('evt_79b510375f0f3c30', 'invoice.payment_failed', 'cus_3f78a18daee8f66c', NULL, 'applied', NULL, '2100-03-02 09:00:00.157356+00', false, 'sub_cc510e0c1eb3b238'),
	('evt_436dcb83939742c6', 'invoice.payment_failed', 'cus_0a4c36d1339ee293', NULL, 'applied', NULL, '2100-03-02 09:01:23.835528+00', false, 'sub_e6c69e36deb0d60b'),
	('evt_963b9542cfce0724', 'customer.subscription.updated', 'cus_bfa7b5dc8ab8a7ba', NULL, 'applied', NULL, '2100-03-02 09:01:43.950308+00', false, 'sub_168d8523a3ff4397'),
	('evt_b5f5acf22987c046', 'invoice.payment_succeeded', 'cus_bfa7b5dc8ab8a7ba', NULL, 'applied', NULL, '2100-03-02 09:01:43.950309+00', false, 'sub_168d8523a3ff4397'),
	('evt_f25c17f7ace06b72', 'invoice.payment_failed', 'cus_ef021510038c6ddd', NULL, 'applied', NULL, '2100-03-02 09:02:04.064285+00', false, 'sub_00d6dea438a33a01'),
	('evt_6a10cad72479a209', 'invoice.payment_failed', 'cus_0a4c36d1339ee293', NULL, 'applied', NULL, '2100-03-03 09:01:23.839686+00', false, 'sub_e6c69e36deb0d60b'),
	('evt_de747f74ac980830', 'invoice.payment_failed', 'cus_56bb5e7dda108d5a', NULL, 'applied', NULL, '2100-03-03 12:00:10.073718+00', false, 'sub_06d5500ba527de8f'),
	('evt_d4803432573eafee', 'customer.subscription.deleted', 'cus_aa14a6f4d9765e26', NULL, 'applied', NULL, '2100-03-04 09:01:03.752581+00', false, 'sub_c9c8dd959459eb8f'),
	('evt_53f0de0392e9480a', 'invoice.payment_failed', 'cus_56bb5e7dda108d5a', NULL, 'applied', NULL, '2100-03-04 12:00:10.146946+00', false, 'sub_06d5500ba527de8f'),
	('evt_7745677fbe58acbb', 'invoice.finalized', 'cus_2575aa7f68ccef5c', NULL, 'applied', NULL, '2100-03-05 14:24:10.071059+00', false, 'sub_2ab8c2267e86a5fa'),
	('evt_e1ebe03886c032ab', 'invoice.paid', 'cus_2575aa7f68ccef5c', NULL, 'applied', NULL, '2100-03-05 14:24:10.075393+00', false, 'sub_2ab8c2267e86a5fa'),
	('evt_d6392eb94e77cd2a', 'invoice.payment_succeeded', 'cus_2575aa7f68ccef5c', NULL, 'applied', NULL, '2100-03-05 14:24:10.078832+00', false, 'sub_2ab8c2267e86a5fa'),
	('evt_7d244aac1a1541bb', 'customer.subscription.created', 'cus_92edb43d5b31fe1e', NULL, 'applied', NULL, '2100-03-05 14:24:10.083165+00', false, 'sub_9a846258804a966e'),
	('evt_70aef55a51ef89ba', 'invoice.finalized', 'cus_92edb43d5b31fe1e', NULL, 'applied', NULL, '2100-03-05 14:24:10.096318+00', false, 'sub_9a846258804a966e'),
	('evt_4accc122a4a6692e', 'invoice.payment_failed', 'cus_190e8af6acd2eb68', NULL, 'applied', NULL, '2100-03-05 14:24:10.343632+00', false, 'sub_fc73f83e61e27dc6'),
	('evt_11f08ef1b829e1f1', 'invoice.payment_failed', 'cus_cf94795ca441a0ff', NULL, 'applied', NULL, '2100-03-05 14:24:30.219006+00', false, 'sub_0b8e822ff62901b8'),
	('evt_41ddfc02ad315cb4', 'customer.subscription.created', 'cus_06ebfcb5c0e01523', NULL, 'applied', NULL, '2100-03-05 14:24:50.305262+00', false, 'sub_f579b8ec324193d1'),
	('evt_c6470b2727c4a230', 'customer.subscription.updated', 'cus_06ebfcb5c0e01523', NULL, 'applied', NULL, '2100-03-05 14:24:50.333555+00', false, 'sub_f579b8ec324193d1'),
	('evt_ddb08009ac4f6704', 'invoice.payment_failed', 'cus_21d6584e8b9a9070', NULL, 'applied', NULL, '2100-03-05 14:25:10.426453+00', false, 'sub_640654b12b4e322a'),
	('evt_de38cecc6af8dcc4', 'customer.subscription.created', 'cus_920638ed8086268a', NULL, 'applied', NULL, '2100-03-05 14:25:30.505441+00', false, 'sub_c8ed4bfd298b093f'),
	('evt_c1af6bb97a84525e', 'invoice.finalized', 'cus_920638ed8086268a', NULL, 'applied', NULL, '2100-03-05 14:25:30.522794+00', false, 'sub_c8ed4bfd298b093f'),
	('evt_99254640f380188e', 'customer.subscription.created', 'cus_92edb43d5b31fe1e', NULL, 'applied', NULL, '2100-03-05 14:25:50.603195+00', false, 'sub_c97f4f9263dc8dae'),
	('evt_a26021966329ff10', 'invoice.finalized', 'cus_92edb43d5b31fe1e', NULL, 'applied', NULL, '2100-03-05 14:25:50.647028+00', false, 'sub_c97f4f9263dc8dae'),
	('evt_229586e70875642b', 'invoice.payment_failed', 'cus_92edb43d5b31fe1e', NULL, 'applied', NULL, '2100-03-05 14:25:50.649667+00', false, 'sub_c97f4f9263dc8dae'),
	('evt_6bade1af068f4b08', 'customer.subscription.updated', 'cus_92edb43d5b31fe1e', NULL, 'applied', NULL, '2100-03-05 14:25:50.649668+00', false, 'sub_c97f4f9263dc8dae'),
	('evt_7375345b0bf6e939', 'invoice.finalized', 'cus_2d9845baaa812579', NULL, 'applied', NULL, '2100-03-05 14:26:10.80732+00', false, 'sub_0550a7b6a4fac74a'),
	('evt_fec5b643ba51581f', 'customer.subscription.updated', 'cus_2d9845baaa812579', NULL, 'applied', NULL, '2100-03-05 14:26:10.811009+00', false, 'sub_0550a7b6a4fac74a'),
	('evt_5ecd2a166e5ee4fe', 'invoice.finalized', 'cus_8d001735cbbb6b04', NULL, 'applied', NULL, '2100-03-05 14:26:30.935948+00', false, 'sub_31da233fcc4d9ba8'),
	('evt_b8ab4474a7e8d4d9', 'invoice.payment_failed', 'cus_8d001735cbbb6b04', NULL, 'applied', NULL, '2100-03-05 14:26:30.943326+00', false, 'sub_31da233fcc4d9ba8'),
	('evt_87781b6dd1bde30c', 'customer.subscription.updated', 'cus_8d001735cbbb6b04', NULL, 'applied', NULL, '2100-03-05 14:26:30.947253+00', false, 'sub_31da233fcc4d9ba8'),
	('evt_f2c5ca5bc61bdc8f', 'customer.subscription.created', 'cus_c7e14b4b5a62c489', NULL, 'applied', NULL, '2100-03-05 14:26:30.947254+00', false, 'sub_71d084150516eb71'),
	('evt_bf0b6ac34b37d245', 'invoice.finalized', 'cus_c7e14b4b5a62c489', NULL, 'applied', NULL, '2100-03-05 14:26:30.965652+00', false, 'sub_71d084150516eb71'),
	('evt_9c450dc1cb3e36bb', 'invoice.payment_failed', 'cus_c7e14b4b5a62c489', NULL, 'applied', NULL, '2100-03-05 14:26:30.971619+00', false, 'sub_71d084150516eb71'),
	('evt_45735dcae59e5446', 'invoice.updated', 'cus_2d9845baaa812579', NULL, 'applied', NULL, '2100-03-05 14:26:31.075334+00', false, 'sub_0550a7b6a4fac74a'),
	('evt_fbb5c512c05c683b', 'customer.subscription.updated', 'cus_c7e14b4b5a62c489', NULL, 'applied', NULL, '2100-03-05 14:26:51.155258+00', false, 'sub_71d084150516eb71'),
	('evt_42c9c8a759cb3a4d', 'customer.subscription.created', 'cus_4baaba0460bbdad4', NULL, 'applied', NULL, '2100-03-05 14:26:51.179338+00', false, 'sub_0d0705239b98cde6'),
	('evt_21da38a503850835', 'invoice.finalized', 'cus_4baaba0460bbdad4', NULL, 'applied', NULL, '2100-03-05 14:26:51.191672+00', false, 'sub_0d0705239b98cde6'),
	('evt_7d69b2c4d11dcdce', 'customer.subscription.updated', 'cus_4baaba0460bbdad4', NULL, 'applied', NULL, '2100-03-05 14:26:51.19536+00', false, 'sub_0d0705239b98cde6'),
	('sendgrid:msg_d7774be69a2d7c757bbd25_d258fd8d', 'email.bounced', 'cus_4baaba0460bbdad4', NULL, 'applied', NULL, '2100-03-05 14:26:51.345416+00', false, NULL),
	('evt_3ef5442128a6c7c7', 'customer.subscription.created', 'cus_7f725aceb72c37c2', NULL, 'applied', NULL, '2100-03-05 14:27:21.319495+00', false, 'sub_b31855fd377a3dec'),
	('evt_db8894c430c0258b', 'invoice.finalized', 'cus_7f725aceb72c37c2', NULL, 'applied', NULL, '2100-03-05 14:27:21.350302+00', false, 'sub_b31855fd377a3dec'),
	('evt_ebf5611cb958b0cb', 'customer.subscription.updated', 'cus_7f725aceb72c37c2', NULL, 'applied', NULL, '2100-03-05 14:27:21.353073+00', false, 'sub_b31855fd377a3dec'),
	('evt_30c3365e3accbff1', 'invoice.payment_failed', 'cus_32db9455bcc5df22', NULL, 'applied', NULL, '2100-03-05 14:27:41.546304+00', false, 'sub_2d56dc7e8389eb4a'),
	('evt_122aba285e137dd0', 'invoice.finalized', 'cus_32db9455bcc5df22', NULL, 'applied', NULL, '2100-03-05 14:28:01.721572+00', false, NULL),
	('evt_98049332a23be647', 'invoice.voided', 'cus_32db9455bcc5df22', NULL, 'applied', NULL, '2100-03-05 14:28:01.746453+00', true, 'sub_2d56dc7e8389eb4a'),
	('evt_f1f9fe693d2a9ac0', 'customer.subscription.updated', 'cus_32db9455bcc5df22', NULL, 'applied', NULL, '2100-03-05 14:28:01.753096+00', false, 'sub_2d56dc7e8389eb4a'),
	('evt_6a603009047c7553', 'customer.subscription.updated', 'cus_159444a937e73d45', NULL, 'applied', NULL, '2100-03-05 14:28:01.835196+00', false, 'sub_ba0ebfe4b333f50e'),
	('evt_9ee39a09cb47decf', 'invoice.payment_failed', 'cus_159444a937e73d45', NULL, 'applied', NULL, '2100-03-05 14:28:01.835195+00', false, 'sub_ba0ebfe4b333f50e'),
	('evt_4940fdb36fbb1596', 'customer.subscription.updated', 'cus_653fb2fc33cf5eef', NULL, 'applied', NULL, '2100-03-05 14:28:22.009422+00', false, 'sub_e75e6cd1b2d25591'),
	('evt_ab90b8752f29a9ec', 'invoice.payment_failed', 'cus_653fb2fc33cf5eef', NULL, 'applied', NULL, '2100-03-05 14:28:22.009421+00', false, 'sub_e75e6cd1b2d25591'),
	('evt_4f77f9763ef2b130', 'customer.subscription.updated', 'cus_8371cfe05464beca', NULL, 'applied', NULL, '2100-03-05 14:28:42.123796+00', false, 'sub_794e8bfaa8562b43'),
	('evt_c32bac60235e2cd8', 'invoice.payment_failed', 'cus_8371cfe05464beca', NULL, 'applied', NULL, '2100-03-05 14:28:42.123795+00', false, 'sub_794e8bfaa8562b43'),
	('evt_896bcc589400808d', 'invoice.payment_failed', 'cus_247e8f22ee4c4305', NULL, 'applied', NULL, '2100-03-05 14:29:02.26064+00', false, 'sub_7b0ba901b16fad0d'),
	('evt_4f9a9edbac5d71f4', 'customer.subscription.deleted', 'cus_247e8f22ee4c4305', NULL, 'applied', NULL, '2100-03-05 14:29:22.37702+00', false, 'sub_7b0ba901b16fad0d'),
	('evt_4398a657123585e4', 'customer.subscription.created', 'cus_551dc91bfd8dd6e3', NULL, 'applied', NULL, '2100-03-05 14:29:22.379468+00', false, 'sub_3f21021eff932f8c'),
	('evt_0d254d4b145bb6b2', 'invoice.finalized', 'cus_551dc91bfd8dd6e3', NULL, 'applied', NULL, '2100-03-05 14:29:22.400094+00', false, 'sub_3f21021eff932f8c'),
	('evt_03d28d3b65a0a2a4', 'customer.subscription.updated', 'cus_551dc91bfd8dd6e3', NULL, 'applied', NULL, '2100-03-05 14:29:22.408591+00', false, 'sub_3f21021eff932f8c'),
	('evt_45ff5881b8e15467', 'invoice.finalized', 'cus_159444a937e73d45', NULL, 'applied', NULL, '2100-03-05 14:28:01.832612+00', false, 'sub_ba0ebfe4b333f50e'),
	('evt_3ca0ec85387802cf', 'invoice.payment_failed', 'cus_159444a937e73d45', NULL, 'applied', NULL, '2100-03-05 14:28:21.970332+00', false, 'sub_ba0ebfe4b333f50e'),
	('evt_bbd69aabfb48b740', 'customer.subscription.created', 'cus_653fb2fc33cf5eef', NULL, 'applied', NULL, '2100-03-05 14:28:21.985001+00', false, 'sub_e75e6cd1b2d25591'),
	('evt_85451a96277e8760', 'invoice.finalized', 'cus_653fb2fc33cf5eef', NULL, 'applied', NULL, '2100-03-05 14:28:22.00501+00', false, 'sub_e75e6cd1b2d25591'),
	('evt_1e610fcf22a40007', 'invoice.paid', 'cus_653fb2fc33cf5eef', NULL, 'applied', NULL, '2100-03-05 14:28:42.097629+00', true, 'sub_e75e6cd1b2d25591'),
	('evt_2c1ab953dd92ab33', 'customer.subscription.updated', 'cus_653fb2fc33cf5eef', NULL, 'applied', NULL, '2100-03-05 14:28:42.099044+00', false, 'sub_e75e6cd1b2d25591'),
	('evt_b48421cf71b9a2f0', 'customer.subscription.created', 'cus_8371cfe05464beca', NULL, 'applied', NULL, '2100-03-05 14:28:42.099045+00', false, 'sub_794e8bfaa8562b43'),
	('evt_2b5022f440ee983c', 'invoice.finalized', 'cus_8371cfe05464beca', NULL, 'applied', NULL, '2100-03-05 14:28:42.122221+00', false, 'sub_794e8bfaa8562b43'),
	('evt_50c8f9348e57843f', 'invoice.voided', 'cus_8371cfe05464beca', NULL, 'applied', NULL, '2100-03-05 14:29:02.23625+00', true, 'sub_794e8bfaa8562b43'),
	('evt_8d5697ec02c6875a', 'customer.subscription.updated', 'cus_8371cfe05464beca', NULL, 'applied', NULL, '2100-03-05 14:29:02.23925+00', false, 'sub_794e8bfaa8562b43'),
	('evt_17ae6eba616068e1', 'customer.subscription.created', 'cus_247e8f22ee4c4305', NULL, 'applied', NULL, '2100-03-05 14:29:02.240592+00', false, 'sub_7b0ba901b16fad0d'),
	('evt_4d4733f14fc39ea0', 'invoice.finalized', 'cus_247e8f22ee4c4305', NULL, 'applied', NULL, '2100-03-05 14:29:02.259517+00', false, 'sub_7b0ba901b16fad0d'),
	('evt_de1ab934dd26df61', 'invoice.updated', 'cus_247e8f22ee4c4305', NULL, 'applied', NULL, '2100-03-05 14:29:22.626344+00', false, 'sub_7b0ba901b16fad0d'),
	('evt_6ce615c449bfb46e', 'customer.subscription.updated', 'cus_551dc91bfd8dd6e3', NULL, 'applied', NULL, '2100-03-05 14:29:42.556766+00', false, 'sub_3f21021eff932f8c'),
	('evt_2547bf70313bf50f', 'customer.subscription.created', 'cus_a2c5014431504da6', NULL, 'applied', NULL, '2100-03-05 14:29:42.570464+00', false, 'sub_483a22a904dbe431'),
	('evt_d9bbb7696f2589ee', 'invoice.finalized', 'cus_a2c5014431504da6', NULL, 'applied', NULL, '2100-03-05 14:29:42.59407+00', false, 'sub_483a22a904dbe431'),
	('evt_25b8033bb043e001', 'customer.subscription.updated', 'cus_a2c5014431504da6', NULL, 'applied', NULL, '2100-03-05 14:29:42.600192+00', false, 'sub_483a22a904dbe431'),
	('evt_a217bb5aa131d9d1', 'customer.subscription.created', 'cus_6d300b6060024467', NULL, 'applied', NULL, '2100-03-05 14:30:02.705066+00', false, 'sub_bbf75959d64f3e21'),
	('evt_eccde56d3a6e1ecf', 'invoice.finalized', 'cus_6d300b6060024467', NULL, 'applied', NULL, '2100-03-05 14:30:02.721939+00', false, 'sub_bbf75959d64f3e21'),
	('evt_15fc9d15389cd6ef', 'customer.subscription.updated', 'cus_6d300b6060024467', NULL, 'applied', NULL, '2100-03-05 14:30:02.724412+00', false, 'sub_bbf75959d64f3e21'),
	('evt_ec15a4dce74a2b97', 'invoice.finalized', 'cus_5818681e0d3c3a2b', NULL, 'ignored', NULL, '2100-03-05 14:30:22.850583+00', false, 'sub_e859b435b8ae674b'),
	('evt_44d949a46bfad5e0', 'customer.subscription.updated', 'cus_5818681e0d3c3a2b', NULL, 'ignored', NULL, '2100-03-05 14:30:22.85415+00', false, 'sub_e859b435b8ae674b'),
	('evt_e22f476695d7c0e6', 'customer.subscription.created', 'cus_5ae25d6816e01563', NULL, 'applied', NULL, '2100-03-05 15:27:42.393296+00', false, 'sub_c93bad8bf2454e31'),
	('evt_16b62d0db9e95e5f', 'customer.subscription.created', 'cus_1bb1b8886b5ac21b', NULL, 'applied', NULL, '2100-03-05 15:27:42.39991+00', false, 'sub_74e56a08355039cd'),
	('evt_1fd611def3ede8d6', 'customer.subscription.created', 'cus_c475adf547a7cb15', NULL, 'applied', NULL, '2100-03-05 15:27:42.471698+00', false, 'sub_827c8580d51ec497'),
	('evt_52937dc509a7f21f', 'invoice.finalized', 'cus_c475adf547a7cb15', NULL, 'applied', NULL, '2100-03-05 15:27:42.484851+00', false, 'sub_827c8580d51ec497'),
	('evt_7837d8f43c528d02', 'invoice.updated', 'cus_21d6584e8b9a9070', NULL, 'applied', NULL, '2100-03-05 15:27:42.700771+00', false, 'sub_640654b12b4e322a'),
	('evt_b0cc2e4491cf7147', 'invoice.payment_failed', 'cus_5ae25d6816e01563', NULL, 'applied', NULL, '2100-03-05 15:28:04.674156+00', false, 'sub_c93bad8bf2454e31'),
	('evt_d85c49962168e199', 'invoice.finalized', 'cus_1bb1b8886b5ac21b', '{"id":"in_046e99f229383e45","number":"INV-0036","status":"open","currency":"usd","subtotal":4900,"total":4900,"amount_paid":0,"amount_remaining":4900,"period_start":"2100-03-05T15:28:04Z","period_end":"2100-04-04T15:28:04Z","lines":{"time":{"start":"2100-03-05T15:28:04Z","end":"2100-04-04T15:28:04Z"},"period":{"start":"2100-03-05T15:28:04Z","end":"2100-04-04T15:28:04Z"},"time_amount":4900,"usage_amount":0,"credits":[],"items":[{"id":"si_f880032f2fa51ae9","time":{"start":"2100-03-05T15:28:04Z","end":"2100-04-04T15:28:04Z"},"amount":4900,"begins_a_period":true}]},"paid_by_balance":0,"marked_as_paid":null,"issued_at":"2100-03-05T15:28:04Z","due_at":null,"paid_at":null,"voided_at":null,"marked_uncollectible_at":null,"pdf_url":"http://127.0.0.1:42935/invoice/in_046e99f229383e45/pdf","subscription_id":"sub_74e56a08355039cd","billing_reason":"subscription_cycle","description":"1 × Lumen Team","automatic":true,"custom_fields":null,"finalization_error":null,"about":"invoice","customer_id":"cus_1bb1b8886b5ac21b","stands_for":null,"failed":false,"retried_by_stripe":false}', 'pending', NULL, '2100-03-05 15:28:04.705479+00', false, 'sub_74e56a08355039cd'),
	('evt_39512cd5dbcfe418', 'invoice.payment_failed', 'cus_1bb1b8886b5ac21b', '{"id":"in_046e99f229383e45","number":"INV-0036","status":"open","currency":"usd","subtotal":4900,"total":4900,"amount_paid":0,"amount_remaining":4900,"period_start":"2100-03-05T15:28:04Z","period_end":"2100-04-04T15:28:04Z","lines":{"time":{"start":"2100-03-05T15:28:04Z","end":"2100-04-04T15:28:04Z"},"period":{"start":"2100-03-05T15:28:04Z","end":"2100-04-04T15:28:04Z"},"time_amount":4900,"usage_amount":0,"credits":[],"items":[{"id":"si_f880032f2fa51ae9","time":{"start":"2100-03-05T15:28:04Z","end":"2100-04-04T15:28:04Z"},"amount":4900,"begins_a_period":true}]},"paid_by_balance":0,"marked_as_paid":null,"issued_at":"2100-03-05T15:28:04Z","due_at":null,"paid_at":null,"voided_at":null,"marked_uncollectible_at":null,"pdf_url":"http://127.0.0.1:42935/invoice/in_046e99f229383e45/pdf","subscription_id":"sub_74e56a08355039cd","billing_reason":"subscription_cycle","description":"1 × Lumen Team","automatic":true,"custom_fields":null,"finalization_error":null,"about":"invoice","customer_id":"cus_1bb1b8886b5ac21b","stands_for":null,"failed":true,"retried_by_stripe":false}', 'pending', NULL, '2100-03-05 15:28:04.706646+00', false, 'sub_74e56a08355039cd'),
	('evt_c5bd46d6836512a3', 'customer.subscription.updated', 'cus_1bb1b8886b5ac21b', '{"id":"sub_74e56a08355039cd","status":"past_due","default_method_id":"pm_4e42d2d3dbe73f9f","pending_invoice_id":null,"billed_every":"month","item_ids":["si_f880032f2fa51ae9"],"cancel_at":null,"ended_at":null,"trial_end":null,"about":"subscription","cancelled_for_non_payment":false,"previous_period_start":null}', 'pending', NULL, '2100-03-05 15:28:04.706647+00', false, 'sub_74e56a08355039cd');
INSERT INTO public.findings VALUES
	('in_14d99ca27a595eed', 'erased', 'cus_6d300b6060024467', NULL, 'Invoice INV-0032 failed, with $49.00 to pay. Its team was erased, so nobody is chasing it. Void it in Stripe, or chase it by hand.', 4900, 'usd', '2100-03-05 14:30:42.973969+00', NULL),
	('in_6b1c42c20c92e089', 'unregistered', 'cus_5818681e0d3c3a2b', NULL, 'Invoice INV-0033 failed, with $49.00 to pay. Its customer belongs to no team. Register the team, or chase it by hand.', 4900, 'usd', '2100-03-05 14:30:42.964713+00', NULL);
INSERT INTO public.installation VALUES
	(true, '{"mode": "live", "place": "7726977125926999351/16832/16623", "folder": null, "livemode": false, "backup_at": null, "account_id": "acct_sandbox", "restored_at": null, "secret_keys": ["c8a81bf7aa6c7bd258b5fc4d761a2eea"], "stripe_keys": ["f5c8bb5a44b28cfbe65e7221f149920b"], "sequence_floor": 0, "doubtful_starts": [], "has_policy_file": true, "seconds_per_day": null, "surely_restored_at": null, "unconfirmed_restore": false}', '2027-01-04 15:37:39.006426+00');
INSERT INTO public.invoices VALUES
	('in_38772fb805671875', 'INV-0006', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:01:23+00', '2100-03-31 09:01:23+00', '2100-03-01 09:01:23+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_38772fb805671875/pdf', 'sub_e6c69e36deb0d60b', 'subscription_cycle', true, 'under-review', NULL, '2100-03-05 15:27:41.942856+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-03-31T09:01:23Z", "start": "2100-03-01T09:01:23Z"}, "items": [{"id": "si_ed0ef2b103d83f52", "time": {"end": "2100-03-31T09:01:23Z", "start": "2100-03-01T09:01:23Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-03-31T09:01:23Z", "start": "2100-03-01T09:01:23Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_8eb6733bff03d0de', 'INV-0005', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:01:03+00', '2100-03-31 09:01:03+00', '2100-03-01 09:01:03+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_8eb6733bff03d0de/pdf', 'sub_c9c8dd959459eb8f', 'subscription_cycle', true, 'cancelled-by-policy', NULL, '2100-03-04 09:01:03.877403+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', false, '{"time": {"end": "2100-03-31T09:01:03Z", "start": "2100-03-01T09:01:03Z"}, "items": [{"id": "si_ba284325d7004333", "time": {"end": "2100-03-31T09:01:03Z", "start": "2100-03-01T09:01:03Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-03-31T09:01:03Z", "start": "2100-03-01T09:01:03Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_7e680f0662896426', 'INV-0002', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:00:03+00', '2100-03-31 09:00:03+00', '2100-03-01 09:00:03+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_7e680f0662896426/pdf', 'sub_cc510e0c1eb3b238', 'subscription_cycle', true, 'restricted', NULL, '2100-03-05 15:27:41.971029+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-03-31T09:00:03Z", "start": "2100-03-01T09:00:03Z"}, "items": [{"id": "si_a9276d48fb61461f", "time": {"end": "2100-03-31T09:00:03Z", "start": "2100-03-01T09:00:03Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-03-31T09:00:03Z", "start": "2100-03-01T09:00:03Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_acce667f6447dfef', 'INV-0008', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:02:03+00', '2100-03-31 09:02:03+00', '2100-03-01 09:02:03+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_acce667f6447dfef/pdf', 'sub_00d6dea438a33a01', 'subscription_cycle', true, 'extended', NULL, '2100-03-05 15:27:41.743624+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-03-31T09:02:03Z", "start": "2100-03-01T09:02:03Z"}, "items": [{"id": "si_1b07476c6f16b773", "time": {"end": "2100-03-31T09:02:03Z", "start": "2100-03-01T09:02:03Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-03-31T09:02:03Z", "start": "2100-03-01T09:02:03Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_545c949900a6d212', 'INV-0004', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:00:43+00', '2100-03-31 09:00:43+00', '2100-03-01 09:00:43+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_545c949900a6d212/pdf', 'sub_fc73f83e61e27dc6', 'subscription_cycle', true, 'new-card', NULL, '2100-03-05 15:27:42.029566+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-03-31T09:00:43Z", "start": "2100-03-01T09:00:43Z"}, "items": [{"id": "si_406561e42ecf9587", "time": {"end": "2100-03-31T09:00:43Z", "start": "2100-03-01T09:00:43Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-03-31T09:00:43Z", "start": "2100-03-01T09:00:43Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_2ea0a079a0a39ffe', 'INV-0007', 'paid', 'usd', 4900, 4900, 4900, 0, '2100-03-01 09:01:43+00', '2100-03-31 09:01:43+00', '2100-03-01 09:01:43+00', NULL, '2100-03-02 09:01:43+00', 'http://127.0.0.1:42935/invoice/in_2ea0a079a0a39ffe/pdf', 'sub_168d8523a3ff4397', 'subscription_cycle', true, 'recovered', '2100-03-02 09:01:48.831408+00', '2100-03-02 09:01:48.831408+00', false, false, 1, false, '[]', NULL, NULL, NULL, '{"id": "pm_6ae942ebf5d915fa", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "df31a641ad455f6a", "becomes_default": false}', 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-03-31T09:01:43Z", "start": "2100-03-01T09:01:43Z"}, "items": [{"id": "si_ce3ccbcb46024801", "time": {"end": "2100-03-31T09:01:43Z", "start": "2100-03-01T09:01:43Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-03-31T09:01:43Z", "start": "2100-03-01T09:01:43Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {"payment": 4900}, "paid_before": 0}'),
	('in_92b666039f21e322', 'INV-0001', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:00:03+00', '2100-03-31 09:00:03+00', '2100-03-01 09:00:03+00', '2100-03-02 09:00:00+00', NULL, 'http://127.0.0.1:42935/invoice/in_92b666039f21e322/pdf', 'sub_1139d989812c2c18', 'subscription_cycle', false, 'overdue', NULL, '2100-03-05 15:27:41.808235+00', false, false, 0, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-03-31T09:00:03Z", "start": "2100-03-01T09:00:03Z"}, "items": [{"id": "si_09a30a84339b7f0f", "time": {"end": "2100-03-31T09:00:03Z", "start": "2100-03-01T09:00:03Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-03-31T09:00:03Z", "start": "2100-03-01T09:00:03Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_65c4a5b0dfc69650', 'INV-0013', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:24:30+00', '2100-04-04 14:24:30+00', '2100-03-05 14:24:30+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_65c4a5b0dfc69650/pdf', 'sub_0b8e822ff62901b8', 'subscription_cycle', true, 'answer-lost', NULL, '2100-03-05 15:28:02.588479+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:24:30Z", "start": "2100-03-05T14:24:30Z"}, "items": [{"id": "si_b0a2b471c57c2980", "time": {"end": "2100-04-04T14:24:30Z", "start": "2100-03-05T14:24:30Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:24:30Z", "start": "2100-03-05T14:24:30Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_67d71a0cff9cb21d', 'INV-0035', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 15:28:04+00', '2100-04-04 15:28:04+00', '2100-03-05 15:28:04+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_67d71a0cff9cb21d/pdf', 'sub_c93bad8bf2454e31', 'subscription_cycle', true, 'in-outbox', NULL, NULL, false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T15:28:04Z", "start": "2100-03-05T15:28:04Z"}, "items": [{"id": "si_d00463bdc2d3a465", "time": {"end": "2100-04-04T15:28:04Z", "start": "2100-03-05T15:28:04Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T15:28:04Z", "start": "2100-03-05T15:28:04Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, NULL, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_e30034cb5b84f53b', 'INV-0024', 'void', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:27:41+00', '2100-04-04 14:27:41+00', '2100-03-05 14:27:41+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_e30034cb5b84f53b/pdf', 'sub_2d56dc7e8389eb4a', 'subscription_cycle', true, 'replaced', '2100-03-05 14:28:01.74961+00', '2100-03-05 14:28:01.720016+00', false, true, 1, false, '[]', 'in_c369dc2fd305125a', NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:27:41Z", "start": "2100-03-05T14:27:41Z"}, "items": [{"id": "si_a802b765cc25205b", "time": {"end": "2100-04-04T14:27:41Z", "start": "2100-03-05T14:27:41Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:27:41Z", "start": "2100-03-05T14:27:41Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, '2100-03-05 14:28:01+00', NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_a0fc95f0bbf8a449', 'INV-0022', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:26:51+00', '2100-04-04 14:26:51+00', '2100-03-05 14:26:51+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_a0fc95f0bbf8a449/pdf', 'sub_0d0705239b98cde6', 'subscription_cycle', true, 'unreachable', NULL, '2100-03-05 15:27:42.268864+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:26:51Z", "start": "2100-03-05T14:26:51Z"}, "items": [{"id": "si_5a90274a288a246e", "time": {"end": "2100-04-04T14:26:51Z", "start": "2100-03-05T14:26:51Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:26:51Z", "start": "2100-03-05T14:26:51Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_4a0683b7e183e69f', 'INV-0015', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:25:10+00', '2100-04-04 14:25:10+00', '2100-03-05 14:25:10+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_4a0683b7e183e69f/pdf', 'sub_640654b12b4e322a', 'subscription_cycle', true, 'waiving', NULL, '2100-03-05 15:27:58.767545+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', false, '{"time": {"end": "2100-04-04T14:25:10Z", "start": "2100-03-05T14:25:10Z"}, "items": [{"id": "si_1a83e9508001ab57", "time": {"end": "2100-04-04T14:25:10Z", "start": "2100-03-05T14:25:10Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:25:10Z", "start": "2100-03-05T14:25:10Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_670b300527d2fd6c', 'INV-0009', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-03 12:00:10+00', '2100-04-02 12:00:10+00', '2100-03-03 12:00:10+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_670b300527d2fd6c/pdf', 'sub_06d5500ba527de8f', 'subscription_cycle', true, 'warned', NULL, '2100-03-05 15:27:42.054333+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-02T12:00:10Z", "start": "2100-03-03T12:00:10Z"}, "items": [{"id": "si_064c006727e75d2c", "time": {"end": "2100-04-02T12:00:10Z", "start": "2100-03-03T12:00:10Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-02T12:00:10Z", "start": "2100-03-03T12:00:10Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_e9ad132bf3348fba', 'INV-0011', 'paid', 'usd', 4900, 4900, 4900, 0, '2100-03-05 14:24:10+00', '2100-04-04 14:24:10+00', '2100-03-05 14:24:10+00', NULL, '2100-03-05 14:24:10+00', 'http://127.0.0.1:42935/invoice/in_e9ad132bf3348fba/pdf', 'sub_2ab8c2267e86a5fa', 'subscription_cycle', true, 'no-case', '2100-03-05 14:24:10.110965+00', NULL, false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:24:10Z", "start": "2100-03-05T14:24:10Z"}, "items": [{"id": "si_2ee6f029004a91f1", "time": {"end": "2100-04-04T14:24:10Z", "start": "2100-03-05T14:24:10Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:24:10Z", "start": "2100-03-05T14:24:10Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, NULL, NULL, NULL, NULL),
	('in_1dc5db2f47403543', 'INV-0012', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:24:10+00', '2100-04-04 14:24:10+00', '2100-03-05 14:24:10+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_1dc5db2f47403543/pdf', 'sub_9a846258804a966e', 'subscription_cycle', true, 'early', NULL, '2100-03-05 15:27:42.07501+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:24:10Z", "start": "2100-03-05T14:24:10Z"}, "items": [{"id": "si_2922942e07a0275e", "time": {"end": "2100-04-04T14:24:10Z", "start": "2100-03-05T14:24:10Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:24:10Z", "start": "2100-03-05T14:24:10Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_f05bb4ad6c140706', 'INV-0020', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:26:30+00', '2100-04-04 14:26:30+00', '2100-03-05 14:26:30+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_f05bb4ad6c140706/pdf', 'sub_31da233fcc4d9ba8', 'subscription_cycle', true, 'backup', NULL, '2100-03-05 15:27:42.249905+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', false, '{"time": {"end": "2100-04-04T14:26:30Z", "start": "2100-03-05T14:26:30Z"}, "items": [{"id": "si_75bb33d6d683f8a4", "time": {"end": "2100-04-04T14:26:30Z", "start": "2100-03-05T14:26:30Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:26:30Z", "start": "2100-03-05T14:26:30Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_1d7bff203fdff090', 'INV-0021', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:26:30+00', '2100-04-04 14:26:30+00', '2100-03-05 14:26:30+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_1d7bff203fdff090/pdf', 'sub_71d084150516eb71', 'subscription_cycle', true, 'processing', NULL, '2100-03-05 15:27:42.233573+00', true, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:26:30Z", "start": "2100-03-05T14:26:30Z"}, "items": [{"id": "si_22860fd81e65740c", "time": {"end": "2100-04-04T14:26:30Z", "start": "2100-03-05T14:26:30Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:26:30Z", "start": "2100-03-05T14:26:30Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_7cda480488b0a12a', 'INV-0016', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:25:30+00', '2100-04-04 14:25:30+00', '2100-03-05 14:25:30+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_7cda480488b0a12a/pdf', 'sub_c8ed4bfd298b093f', 'subscription_cycle', true, 'cancelling', NULL, '2100-03-05 15:27:56.915301+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:25:30Z", "start": "2100-03-05T14:25:30Z"}, "items": [{"id": "si_1b02f36c4c837ef2", "time": {"end": "2100-04-04T14:25:30Z", "start": "2100-03-05T14:25:30Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:25:30Z", "start": "2100-03-05T14:25:30Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_9c30ddc6a19a6cef', 'INV-0010', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:24:10+00', '2100-04-04 14:24:10+00', '2100-03-05 14:24:10+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_9c30ddc6a19a6cef/pdf', 'sub_05d8cbd918602f76', 'subscription_cycle', true, 'renewed', NULL, '2100-03-05 15:27:42.093237+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:24:10Z", "start": "2100-03-05T14:24:10Z"}, "items": [{"id": "si_8408a74290667973", "time": {"end": "2100-04-04T14:24:10Z", "start": "2100-03-05T14:24:10Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:24:10Z", "start": "2100-03-05T14:24:10Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_2807a7ffa98557ff', 'INV-0030', 'uncollectible', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:29:22+00', '2100-04-04 14:29:22+00', '2100-03-05 14:29:22+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_2807a7ffa98557ff/pdf', 'sub_3f21021eff932f8c', 'subscription_cycle', true, 'written-off', NULL, '2100-03-05 14:29:42.531836+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:29:22Z", "start": "2100-03-05T14:29:22Z"}, "items": [{"id": "si_548ff0b2d5f34dec", "time": {"end": "2100-04-04T14:29:22Z", "start": "2100-03-05T14:29:22Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:29:22Z", "start": "2100-03-05T14:29:22Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, '2100-03-05 14:29:42+00', '{"owed": 4900, "totals": {"write_off": 4900}, "paid_before": 0}'),
	('in_380bb30c44b961d5', 'INV-0023', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:27:21+00', '2100-04-04 14:27:21+00', '2100-03-05 14:27:21+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_380bb30c44b961d5/pdf', 'sub_b31855fd377a3dec', 'subscription_cycle', true, 'in-checkout', NULL, '2100-03-05 15:27:42.285875+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:27:21Z", "start": "2100-03-05T14:27:21Z"}, "items": [{"id": "si_abbb075dff37c42f", "time": {"end": "2100-04-04T14:27:21Z", "start": "2100-03-05T14:27:21Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:27:21Z", "start": "2100-03-05T14:27:21Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_f7d4375c18aa7086', 'INV-0019', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:26:10+00', '2100-04-04 14:26:10+00', '2100-03-05 14:26:10+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_f7d4375c18aa7086/pdf', 'sub_0550a7b6a4fac74a', 'subscription_cycle', true, 'suspended', NULL, '2100-03-05 15:27:42.218303+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', false, '{"time": {"end": "2100-04-04T14:26:10Z", "start": "2100-03-05T14:26:10Z"}, "items": [{"id": "si_2d26b471cdcc013d", "time": {"end": "2100-04-04T14:26:10Z", "start": "2100-03-05T14:26:10Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:26:10Z", "start": "2100-03-05T14:26:10Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_71f23467352e8d36', 'INV-0017', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:25:50+00', '2100-04-04 14:25:50+00', '2100-03-05 14:25:50+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_71f23467352e8d36/pdf', 'sub_c97f4f9263dc8dae', 'subscription_cycle', true, 'workspace', NULL, '2100-03-05 15:27:42.201751+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:25:50Z", "start": "2100-03-05T14:25:50Z"}, "items": [{"id": "si_d13c364f58e3a134", "time": {"end": "2100-04-04T14:25:50Z", "start": "2100-03-05T14:25:50Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:25:50Z", "start": "2100-03-05T14:25:50Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_c369dc2fd305125a', 'INV-0025', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:27:41+00', '2100-04-04 14:27:41+00', '2100-03-05 14:28:01+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_c369dc2fd305125a/pdf', 'sub_2d56dc7e8389eb4a', 'subscription_cycle', true, 'replaced', NULL, '2100-03-05 15:27:42.306371+00', false, false, 0, false, '["in_e30034cb5b84f53b"]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', false, '{"time": {"end": "2100-04-04T14:27:41Z", "start": "2100-03-05T14:27:41Z"}, "items": [{"id": "si_a802b765cc25205b", "time": {"end": "2100-04-04T14:27:41Z", "start": "2100-03-05T14:27:41Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:27:41Z", "start": "2100-03-05T14:27:41Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_bac182f24fffeee7', 'INV-0026', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:28:01+00', '2100-04-04 14:28:01+00', '2100-03-05 14:28:01+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_bac182f24fffeee7/pdf', 'sub_ba0ebfe4b333f50e', 'subscription_cycle', true, 'retried', NULL, '2100-03-05 15:27:42.325995+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:28:01Z", "start": "2100-03-05T14:28:01Z"}, "items": [{"id": "si_5b3f2422c127e127", "time": {"end": "2100-04-04T14:28:01Z", "start": "2100-03-05T14:28:01Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:28:01Z", "start": "2100-03-05T14:28:01Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_6ce02113ebc13b8c', 'INV-0027', 'paid', 'usd', 4900, 4900, 4900, 0, '2100-03-05 14:28:21+00', '2100-04-04 14:28:21+00', '2100-03-05 14:28:21+00', NULL, '2100-03-05 14:28:42+00', 'http://127.0.0.1:42935/invoice/in_6ce02113ebc13b8c/pdf', 'sub_e75e6cd1b2d25591', 'subscription_cycle', true, 'paid-in-stripe', '2100-03-05 14:28:42.138492+00', '2100-03-05 14:28:22.08648+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:28:21Z", "start": "2100-03-05T14:28:21Z"}, "items": [{"id": "si_9ae7ccbd964a94f1", "time": {"end": "2100-04-04T14:28:21Z", "start": "2100-03-05T14:28:21Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:28:21Z", "start": "2100-03-05T14:28:21Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 4900, NULL, NULL, '{"owed": 4900, "totals": {"marked_as_paid": 4900}, "paid_before": 0}'),
	('in_02ffe1785b9f30b3', 'INV-0018', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:25:50+00', '2100-04-04 14:25:50+00', '2100-03-05 14:25:50+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_02ffe1785b9f30b3/pdf', 'sub_4bb3f99884ff252c', 'subscription_cycle', true, 'paused', NULL, '2100-03-05 15:27:42.184797+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', false, '{"time": {"end": "2100-04-04T14:25:50Z", "start": "2100-03-05T14:25:50Z"}, "items": [{"id": "si_e8dd10a02a79b8d8", "time": {"end": "2100-04-04T14:25:50Z", "start": "2100-03-05T14:25:50Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:25:50Z", "start": "2100-03-05T14:25:50Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_4253d2e16fe21208', 'INV-0014', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:24:50+00', '2100-04-04 14:24:50+00', '2100-03-05 14:24:50+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_4253d2e16fe21208/pdf', 'sub_f579b8ec324193d1', 'subscription_cycle', true, 'request-lost', NULL, '2100-03-05 15:28:03.629224+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:24:50Z", "start": "2100-03-05T14:24:50Z"}, "items": [{"id": "si_c957e2dcb6350e90", "time": {"end": "2100-04-04T14:24:50Z", "start": "2100-03-05T14:24:50Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:24:50Z", "start": "2100-03-05T14:24:50Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_0250bfad7e1d1292', 'INV-0028', 'void', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:28:42+00', '2100-04-04 14:28:42+00', '2100-03-05 14:28:42+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_0250bfad7e1d1292/pdf', 'sub_794e8bfaa8562b43', 'subscription_cycle', true, 'voided', '2100-03-05 14:29:02.27885+00', '2100-03-05 14:28:42.231825+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T14:28:42Z", "start": "2100-03-05T14:28:42Z"}, "items": [{"id": "si_08b698138570c08d", "time": {"end": "2100-04-04T14:28:42Z", "start": "2100-03-05T14:28:42Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:28:42Z", "start": "2100-03-05T14:28:42Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, '2100-03-05 14:29:02+00', NULL, '{"owed": 4900, "totals": {"void": 4900}, "paid_before": 0}'),
	('in_691c9cdebf9e58d1', 'INV-0031', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:29:42+00', '2100-04-04 14:29:42+00', '2100-03-05 14:29:42+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_691c9cdebf9e58d1/pdf', 'sub_483a22a904dbe431', 'subscription_cycle', true, 'transfer', NULL, '2100-03-05 15:27:42.376242+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', false, '{"time": {"end": "2100-04-04T14:29:42Z", "start": "2100-03-05T14:29:42Z"}, "items": [{"id": "si_e3ac454d93d2cb37", "time": {"end": "2100-04-04T14:29:42Z", "start": "2100-03-05T14:29:42Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:29:42Z", "start": "2100-03-05T14:29:42Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_01581422c07aeb57', 'INV-0029', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:29:02+00', '2100-04-04 14:29:02+00', '2100-03-05 14:29:02+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_01581422c07aeb57/pdf', 'sub_7b0ba901b16fad0d', 'subscription_cycle', true, 'cancelled', NULL, '2100-03-05 14:29:22.624164+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', false, '{"time": {"end": "2100-04-04T14:29:02Z", "start": "2100-03-05T14:29:02Z"}, "items": [{"id": "si_e9ab6a8f445c9727", "time": {"end": "2100-04-04T14:29:02Z", "start": "2100-03-05T14:29:02Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:29:02Z", "start": "2100-03-05T14:29:02Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_14d99ca27a595eed', 'INV-0032', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:30:02+00', '2100-04-04 14:30:02+00', '2100-03-05 14:30:02+00', NULL, NULL, NULL, 'sub_bbf75959d64f3e21', 'subscription_cycle', true, 'erased', NULL, '2100-03-05 14:30:02.816424+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, NULL, true, '{"time": {"end": "2100-04-04T14:30:02Z", "start": "2100-03-05T14:30:02Z"}, "items": [{"id": "si_6d6fa3a7cd99f0ea", "time": {"end": "2100-04-04T14:30:02Z", "start": "2100-03-05T14:30:02Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T14:30:02Z", "start": "2100-03-05T14:30:02Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_fe000ba9c027e556', 'INV-0003', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:00:23+00', '2100-03-31 09:00:23+00', '2100-03-01 09:00:23+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_fe000ba9c027e556/pdf', 'sub_05d8cbd918602f76', 'subscription_cycle', true, 'renewed', NULL, '2100-03-05 15:27:42.093237+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-03-31T09:00:23Z", "start": "2100-03-01T09:00:23Z"}, "items": [{"id": "si_8408a74290667973", "time": {"end": "2100-03-31T09:00:23Z", "start": "2100-03-01T09:00:23Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-03-31T09:00:23Z", "start": "2100-03-01T09:00:23Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}'),
	('in_1ea62b1cd0647327', 'INV-0034', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 15:27:42+00', '2100-04-04 15:27:42+00', '2100-03-05 15:27:42+00', NULL, NULL, 'http://127.0.0.1:42935/invoice/in_1ea62b1cd0647327/pdf', 'sub_827c8580d51ec497', 'subscription_cycle', true, 'sending', NULL, '2100-03-05 15:27:56.941258+00', false, false, 1, false, '[]', NULL, NULL, NULL, NULL, 0, 0, '1 × Lumen Team', true, '{"time": {"end": "2100-04-04T15:27:42Z", "start": "2100-03-05T15:27:42Z"}, "items": [{"id": "si_249015e973702014", "time": {"end": "2100-04-04T15:27:42Z", "start": "2100-03-05T15:27:42Z"}, "amount": 4900, "begins_a_period": true}], "period": {"end": "2100-04-04T15:27:42Z", "start": "2100-03-05T15:27:42Z"}, "credits": [], "time_amount": 4900, "usage_amount": 0}', 0, NULL, false, NULL, true, 0, NULL, NULL, '{"owed": 4900, "totals": {}, "paid_before": 0}');
INSERT INTO public.marks VALUES
	('installed', '2100-03-01 09:00:00.636263+00'),
	('cards_checked', '2100-03-06 09:02:04.009911+00'),
	('events_read', '2100-03-05 14:20:22+00'),
	('reconciled', '2100-03-05 14:30:42.91719+00'),
	('promises_checked', '2100-03-05 14:30:43.251854+00'),
	('enforcement_followed', '2100-03-05 15:27:42.476597+00'),
	('access_enforced', '2100-03-05 15:28:04.915938+00'),
	('access_checked', '2100-03-05 15:28:04.915938+00');
INSERT INTO public.messages VALUES
	('e8789adbb57b71aeb53e6395d2712111', 'recovered', '57d6b0cdf6bd1137669af0f3612afc98', 'recovered', 'recovered@2100-03-05', 'member:owner', 'owner@recovered.example', 'sent', '2100-03-02 09:01:48.881446+00', 1, NULL, 'bcc5bd81de0e5d1e5ec9a3', '[]', NULL, false, NULL, '[]'),
	('3756259517dbd18b3b7a3c33de877159', 'cancelled-by-policy', '785e959d94a4f90372fdd5fa77477d72', 'restricted', 'restricted@2100-03-04', 'member:owner', 'owner@cancelled-by-policy.example', 'sent', '2100-03-04 09:01:03.925778+00', 1, NULL, 'd52567002d9ef6947a3567', '[]', NULL, false, NULL, '[]'),
	('826e626a319a5fd312a087d2ecccff0c', 'restricted', '8f8d364386256685f3da2c019a4662f3', 'first_failure', 'first_failure', 'member:owner', 'owner@restricted.example', 'sent', '2100-03-01 09:00:03.507917+00', 1, NULL, 'ddd9dcc34f355819edf523', '[]', '2100-03-05 15:27:41.462054+00', false, NULL, '[]'),
	('0024f75ed62556b72a6453180b6c6053', 'expiring', NULL, 'card_expiring', 'card_expiring@fd2650747ba7eeac77ad785a3dc639ef', 'member:owner', 'owner@expiring.example', 'sent', '2100-03-01 09:00:03.690638+00', 1, NULL, 'be1b2833fb894fef2a426b', '[]', '2100-03-05 15:27:41.610198+00', false, 'fd2650747ba7eeac77ad785a3dc639ef', '[]'),
	('f3adf09546c057c5a70f570d23b4abe0', 'renewed', '12cd21653617a9ba2ec8f69f91796d58', 'first_failure', 'first_failure', 'member:owner', 'owner@renewed.example', 'sent', '2100-03-01 09:00:23.521369+00', 1, NULL, '72bfcbe2215dca532e3831', '[]', '2100-03-05 15:27:41.623173+00', false, NULL, '[]'),
	('59ed68c04b5c4ba3569f489700a586a9', 'new-card', 'dac9aa78849ef2e3b7a02a31646097be', 'first_failure', 'first_failure', 'member:owner', 'owner@new-card.example', 'sent', '2100-03-01 09:00:43.622927+00', 1, NULL, 'ca014dd7a5395e12404f59', '[]', '2100-03-05 15:27:41.657296+00', false, NULL, '[]'),
	('bf8db4b38e04f2b07fefc99b9a8f47ee', 'cancelled-by-policy', '785e959d94a4f90372fdd5fa77477d72', 'first_failure', 'first_failure', 'member:owner', 'owner@cancelled-by-policy.example', 'sent', '2100-03-01 09:01:03.742428+00', 1, NULL, '0656619ca8659a7a888b41', '[]', '2100-03-05 15:27:41.687266+00', false, NULL, '[]'),
	('543ea12a1af57e2e8e9f8c6f35536406', 'under-review', '82d883735fe141e4ee795c7a98b0b2b4', 'first_failure', 'first_failure', 'member:owner', 'owner@under-review.example', 'sent', '2100-03-01 09:01:23.851999+00', 1, NULL, '268757fd5a0e121f99f3c0', '[]', '2100-03-05 15:27:41.696766+00', false, NULL, '[]'),
	('80c8735265c56944af20e753031fb0bc', 'recovered', '57d6b0cdf6bd1137669af0f3612afc98', 'first_failure', 'first_failure', 'member:owner', 'owner@recovered.example', 'sent', '2100-03-01 09:01:43.963605+00', 1, NULL, 'fa7c45eff7f32f8a9339d8', '[]', '2100-03-05 15:27:41.726546+00', false, NULL, '[]'),
	('83ce52bf02e3c78b588d3fa6d268804a', 'extended', 'f38f62b7e6740ae90ecea233c65f857a', 'first_failure', 'first_failure', 'member:owner', 'owner@extended.example', 'sent', '2100-03-01 09:02:04.076924+00', 1, NULL, '0e4fb8ed534f4b43aea814', '[]', '2100-03-05 15:27:41.739598+00', false, NULL, '[]'),
	('c9ab49351b15819f7d8ecc4c54a4bb03', 'under-review', '82d883735fe141e4ee795c7a98b0b2b4', 'day_19', 'day_19@2100-03-04', 'member:owner', 'owner@under-review.example', 'sent', '2100-03-02 09:01:27.985629+00', 1, NULL, 'c436b583f3adc996b7b3d6', '[]', '2100-03-05 15:27:41.779187+00', false, NULL, '[]'),
	('ceb0e44294ca48a7b3456805d0a2497c', 'overdue', 'a925130d8798fd8f24084f8854c3ee08', 'overdue', 'overdue@2100-03-02', 'member:owner', 'owner@overdue.example', 'sent', '2100-03-03 09:00:00.059687+00', 1, NULL, '315344c3e8855d7a9ade4e', '[]', '2100-03-05 15:27:41.804599+00', false, NULL, '[]'),
	('780b019993ee2bca3fe919c929fdc951', 'restricted', '8f8d364386256685f3da2c019a4662f3', 'day_19', 'day_19@2100-03-05', 'member:owner', 'owner@restricted.example', 'sent', '2100-03-03 09:00:09.589966+00', 1, NULL, '38b026a025df9c380d7153', '[]', '2100-03-05 15:27:41.82919+00', false, NULL, '[]'),
	('80abaadcbff6013c7ff3508114b3575b', 'renewed', '12cd21653617a9ba2ec8f69f91796d58', 'day_19', 'day_19@2100-03-05', 'member:owner', 'owner@renewed.example', 'sent', '2100-03-03 09:00:28.239508+00', 1, NULL, 'ce668d3ffca56261a2cc44', '[]', '2100-03-05 15:27:41.854367+00', false, NULL, '[]'),
	('e815cced906daeac3cc101316777882b', 'new-card', 'dac9aa78849ef2e3b7a02a31646097be', 'day_19', 'day_19@2100-03-05', 'member:owner', 'owner@new-card.example', 'sent', '2100-03-03 09:00:46.689102+00', 1, NULL, '057609de972fe2d88ee18f', '[]', '2100-03-05 15:27:41.891111+00', false, NULL, '[]'),
	('2d42bded856e0beb847ef12ddbda7602', 'warned', 'd68c43fec9091e96511ff79fa76a038a', 'first_failure', 'first_failure', 'member:owner', 'owner@warned.example', 'sent', '2100-03-03 12:00:10.17348+00', 1, NULL, 'c7546c835a5a5d9ac027ce', '[]', '2100-03-05 15:27:41.9143+00', false, NULL, '[]'),
	('9a5c7e63baf2a6904e04cda7e6823a84', 'under-review', '82d883735fe141e4ee795c7a98b0b2b4', 'restricted', 'restricted@2100-03-04', 'member:owner', 'owner@under-review.example', 'sent', '2100-03-04 09:01:23.921194+00', 1, NULL, '7c3784f01a9d4a4b99ff86', '[]', '2100-03-05 15:27:41.936776+00', false, NULL, '[]'),
	('02ad2e6f6fb50261feb9e431435462e6', 'restricted', '8f8d364386256685f3da2c019a4662f3', 'restricted', 'restricted@2100-03-05', 'member:owner', 'owner@restricted.example', 'sent', '2100-03-05 09:00:03.377751+00', 1, NULL, '7ed4a3f2afa51c240a8732', '[]', '2100-03-05 15:27:41.965026+00', false, NULL, '[]'),
	('992b4bee701cd11277e3f6866219431d', 'renewed', '12cd21653617a9ba2ec8f69f91796d58', 'restricted', 'restricted@2100-03-05', 'member:owner', 'owner@renewed.example', 'sent', '2100-03-05 09:00:23.532844+00', 1, NULL, '499e68ce6b1b0fbdf54f52', '[]', '2100-03-05 15:27:41.994318+00', false, NULL, '[]'),
	('86b05248f3d415c70994b694d07b6c55', 'new-card', 'dac9aa78849ef2e3b7a02a31646097be', 'restricted', 'restricted@2100-03-05', 'member:owner', 'owner@new-card.example', 'sent', '2100-03-05 09:00:43.64328+00', 1, NULL, 'cce13818fa7aa37a59b8db', '[]', '2100-03-05 15:27:42.026606+00', false, NULL, '[]'),
	('04aec395bf11dd0d4886e257f4b7d7f5', 'warned', 'd68c43fec9091e96511ff79fa76a038a', 'day_19', 'day_19@2100-03-07', 'member:owner', 'owner@warned.example', 'sent', '2100-03-05 12:00:16.75636+00', 1, NULL, '4f073707218e7e7b043854', '[]', '2100-03-05 15:27:42.049999+00', false, NULL, '[]'),
	('ac1953338f5d288d23d9eb738dc21830', 'early', '7d4c142ae725e7365b6beb549b10d636', 'first_failure', 'first_failure', 'member:owner', 'owner@early.example', 'sent', '2100-03-05 14:24:10.276079+00', 1, NULL, '9149b98a27a639c2b05167', '[]', '2100-03-05 15:27:42.072647+00', false, NULL, '[]'),
	('b067bc90a0f550a1a4ba836d85b0d682', 'renewed', '12cd21653617a9ba2ec8f69f91796d58', 'restricted', 'restricted@2100-03-05#2', 'member:owner', 'owner@renewed.example', 'sent', '2100-03-05 14:24:10.370446+00', 1, NULL, '8ae3c9e29ec0d424b3a186', '[]', '2100-03-05 15:27:42.089663+00', false, NULL, '[]'),
	('4dd76d0f27d7a6eac8822284d070fdd9', 'answer-lost', 'a20b453056da228789bcbb25f38dcbc7', 'first_failure', 'first_failure', 'member:owner', 'owner@answer-lost.example', 'sent', '2100-03-05 14:24:30.319251+00', 1, NULL, '2263fc81b80dbc41816f2c', '[]', '2100-03-05 15:27:42.111147+00', false, NULL, '[]'),
	('f2d469bf392d98d4eb6a6fa64fba611a', 'request-lost', 'f36af2f6107241be3b86ab95cafaf35e', 'first_failure', 'first_failure', 'member:owner', 'owner@request-lost.example', 'sent', '2100-03-05 14:24:50.426076+00', 1, NULL, 'efa2c3938f3a2da12df07d', '[]', '2100-03-05 15:27:42.127594+00', false, NULL, '[]'),
	('da92ae805ddd7a29fad5c7da566d725d', 'waiving', '7e01213ad5fe3170bc0f0381ddb8a0fc', 'first_failure', 'first_failure', 'member:owner', 'owner@waiving.example', 'sent', '2100-03-05 14:25:10.523359+00', 1, NULL, 'bc1444675ec132a07e4215', '[]', '2100-03-05 15:27:42.143713+00', false, NULL, '[]'),
	('ca1dd3db53af16928f23480af6423a3e', 'cancelling', 'd7f983988442e1c57c5eb1f17207ef6d', 'first_failure', 'first_failure', 'member:owner', 'owner@cancelling.example', 'sent', '2100-03-05 14:25:30.626002+00', 1, NULL, 'a4ca141b719c8f53e61413', '[]', '2100-03-05 15:27:42.164496+00', false, NULL, '[]'),
	('27fe4c5576844b09d37d1226bd31c619', 'paused', 'ae5f5fd3f3a165843f843512d9bebd34', 'first_failure', 'first_failure', 'member:owner', 'owner@paused.example', 'sent', '2100-03-05 14:25:50.859423+00', 1, NULL, '75fd1359c99426a9324e70', '[]', '2100-03-05 15:27:42.182655+00', false, NULL, '[]'),
	('19539e289b654d6c63d736cbe94eb5b7', 'workspace', '191c5dd35d5d3ed957cfce248f351fa2', 'first_failure', 'first_failure', 'member:owner', 'owner@workspace.example', 'sent', '2100-03-05 14:25:50.922954+00', 1, NULL, 'c36d9182385274a319872f', '[]', '2100-03-05 15:27:42.199659+00', false, NULL, '[]'),
	('3d4011da9532ab40a179148fca430d75', 'suspended', '62b5f392bb7e198e020e14585c9a98e5', 'first_failure', 'first_failure', 'member:owner', 'owner@suspended.example', 'sent', '2100-03-05 14:26:10.914794+00', 1, NULL, '7984d77ca9234123c5ee32', '[]', '2100-03-05 15:27:42.216176+00', false, NULL, '[]'),
	('4a8b210730cee5b3def18c089be66aee', 'written-off', 'afb73509f784143290de175cf67defcc', 'recovered', 'recovered@2100-03-09', 'member:owner', 'owner@written-off.example', 'sent', '2100-03-05 14:29:42.717595+00', 1, NULL, 'f53d93e846dd7720419e4b', '[]', NULL, false, NULL, '[]'),
	('fd9a0c3da4226c948003cd39cb880264', 'erased', '7a0614ce14b61078e0ade710b6fd841d', 'first_failure', 'first_failure', '', 'fd9a0c3da4226c948003cd39cb880264', 'sent', '2100-03-05 14:30:02.853353+00', 1, NULL, '9b335fdae35e1241ce2f44', '[]', NULL, false, NULL, '[]'),
	('7c90d7d5d5b46d6139212d4c246fdafb', 'backup', 'a6700e7b56040f65ca77e4596d97db59', 'first_failure', 'first_failure', 'member:owner', 'owner@backup.example', 'sent', '2100-03-05 14:26:31.160451+00', 1, NULL, 'a36391612bf3bcf59306bb', '[]', '2100-03-05 15:27:42.247725+00', false, NULL, '[{"id": "pm_9b7a792d67568e7d", "kind": "card", "type": "card", "brand": "Visa", "last4": "4242", "source": false, "wallet": null, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "306da9df087efc06", "becomes_default": false}]'),
	('18539026a26a7d3dfeb45e7e130acfb8', 'unreachable', 'cbaf626d8af8d7c937c15b0ed34a89fa', 'first_failure', 'first_failure', 'member:owner', 'owner@unreachable.example', 'sent', '2100-03-05 14:26:51.310984+00', 1, NULL, 'd7774be69a2d7c757bbd25', '["bounced"]', '2100-03-05 15:27:42.266323+00', false, NULL, '[]'),
	('f95d72dcc663cb9bc6da1d8b43af5c58', 'replaced', 'f9ba1b79f007f76c372d67d7b2c823b5', 'first_failure', 'first_failure', 'member:owner', 'owner@replaced.example', 'sent', '2100-03-05 14:27:41.633588+00', 1, NULL, '718f29abacce2a2925e211', '[]', '2100-03-05 15:27:42.302301+00', false, NULL, '[]'),
	('fc5d001e3fc184184527d2358176008f', 'retried', '7ac09203ae9043e5d9c85a6f9195f08c', 'first_failure', 'first_failure', 'member:owner', 'owner@retried.example', 'sent', '2100-03-05 14:28:01.951642+00', 1, NULL, '21147b0b607b2d690f3b12', '[]', '2100-03-05 15:27:42.323885+00', false, NULL, '[]'),
	('1bd3510a044403d444df114288a37610', 'paid-in-stripe', '70f57b03e74b3129f024a21d6a6654ed', 'first_failure', 'first_failure', 'member:owner', 'owner@paid-in-stripe.example', 'sent', '2100-03-05 14:28:22.113962+00', 1, NULL, '6be3109ca421bdc8637513', '[]', '2100-03-05 15:27:42.341623+00', false, NULL, '[]'),
	('58e0f5c29c5bf81c8a232cf67dd1a641', 'cancelled', '2c571b55c83f3623bf4b5e2d40e5ca1b', 'first_failure', 'first_failure', 'member:owner', 'owner@cancelled.example', 'sent', '2100-03-05 14:29:02.382523+00', 1, NULL, 'c8b56e8078434715c5136d', '[]', '2100-03-05 15:27:42.35588+00', false, NULL, '[]'),
	('38f03e12e8f935c07a870ee129d5a035', 'sending', 'c9cfb0ef7cbe73733460b92e90e51184', 'first_failure', 'first_failure', 'member:owner', 'owner@sending.example', 'sending', '2100-03-05 15:27:56.965645+00', 0, '{"html": "<!doctype html>\n<html lang=\"en\" dir=\"ltr\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n  <meta name=\"color-scheme\" content=\"light dark\">\n  <style>\n    @media (prefers-color-scheme: dark) {\n      body { background: #12161d !important; color: #e8ebf0 !important; }\n      .card { background: #1d232d !important; }\n      .card table, .card th, .card td { border-color: #39424f !important; }\n      .soft, .soft a { color: #aab4c2 !important; }\n    }\n  </style>\n  <title>Your Lumen payment did not go through</title>\n</head>\n<body style=\"margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif\">\n<table role=\"presentation\" width=\"100%\" cellpadding=\"0\" cellspacing=\"0\"><tr><td align=\"center\" style=\"padding:24px 12px\">\n<table role=\"presentation\" width=\"100%\" cellpadding=\"0\" cellspacing=\"0\" dir=\"ltr\" style=\"max-width:560px;text-align:left\">\n  <tr><td style=\"padding:0 4px 16px;font-size:18px;font-weight:700\">\n    Lumen\n  </td></tr>\n  <tr><td class=\"card\" style=\"padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere\">\n    <h1 style=\"margin:0 0 16px;font-size:21px;line-height:1.3\">Your Lumen payment did not go through</h1>\n    <p style=\"margin:0 0 16px\">We could not collect $49.00 for Sending. Your bank reported insufficient funds.</p>\n    <p style=\"margin:0 0 16px\">Access for Sending will be restricted on March 9, 2100, 3:27 PM UTC, unless $49.00 is paid by then.</p>\n    <p style=\"margin:0 0 16px\">We will try again. You can also pay now, or choose another way to pay.</p>\n    <table width=\"100%\" cellpadding=\"0\" cellspacing=\"0\" style=\"margin:0 0 24px;border-top:1px solid #dfe3e8\">\n      <tr>\n        <th scope=\"row\" align=\"left\" style=\"padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400\">Invoice INV-0034\n          <div class=\"soft\" style=\"font-size:14px;color:#556070\">\n1 × Lumen Team<br>\n            <a href=\"http://127.0.0.1:37653/pay/.eJwVyjEOhDAMBMC_pKZw4hjbb0EUibM-XUPD_yWgHc1Rblzrf_3KVsIjJyE1JpSVue80vcEJUqv1t3DzDNgeSyCdx0eWxKgNls4SpMOU8IIvGcRSzgeKnxr2.7E6I-Rx09-N3jFc9dvJIqUUSH01JQmBeH5QHVo9CX8w/pdf?invoice=in_1ea62b1cd0647327\" style=\"color:#556070\">PDF</a>\n          </div>\n        </th>\n        <td align=\"right\" style=\"padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap\">$49.00</td>\n      </tr>\n      <tr>\n        <th scope=\"row\" align=\"left\" style=\"padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400\">On file</th>\n        <td align=\"right\" style=\"padding:10px 0;border-bottom:1px solid #dfe3e8\">Visa ending in 0341</td>\n      </tr>\n    </table>\n    <table role=\"presentation\" cellpadding=\"0\" cellspacing=\"0\"><tr>\n      <td bgcolor=\"#2456d3\" style=\"mso-padding-alt:12px 24px;border-radius:6px;background:#2456d3\"><a href=\"http://127.0.0.1:37653/pay/.eJwVyjEOhDAMBMC_pKZw4hjbb0EUibM-XUPD_yWgHc1Rblzrf_3KVsIjJyE1JpSVue80vcEJUqv1t3DzDNgeSyCdx0eWxKgNls4SpMOU8IIvGcRSzgeKnxr2.7E6I-Rx09-N3jFc9dvJIqUUSH01JQmBeH5QHVo9CX8w\" style=\"display:block;padding:12px 24px;mso-padding-alt:0;color:#ffffff;font-weight:700;text-decoration:none\">Pay now</a></td>\n    </tr></table>\n    <p style=\"margin:24px 0 0\">Our billing team is happy to help.</p>\n  </td></tr>\n  <tr><td class=\"soft\" style=\"padding:16px 4px;font-size:14px;color:#556070\">\n    <a href=\"http://127.0.0.1:42935/billing/sending\" style=\"color:#556070\">Your billing page</a><br>\n    Questions? Write to <a href=\"mailto:billing@lumen.example\" style=\"color:#556070\">billing@lumen.example</a>\n  </td></tr>\n</table>\n</td></tr></table>\n</body>\n</html>", "text": "We could not collect $49.00 for Sending. Your bank reported insufficient funds.\n\nAccess for Sending will be restricted on March 9, 2100, 3:27 PM UTC, unless $49.00 is paid by then.\n\nWe will try again. You can also pay now, or choose another way to pay.\n\nInvoice INV-0034 (1 × Lumen Team): $49.00\n  PDF: http://127.0.0.1:37653/pay/.eJwVyjEOhDAMBMC_pKZw4hjbb0EUibM-XUPD_yWgHc1Rblzrf_3KVsIjJyE1JpSVue80vcEJUqv1t3DzDNgeSyCdx0eWxKgNls4SpMOU8IIvGcRSzgeKnxr2.7E6I-Rx09-N3jFc9dvJIqUUSH01JQmBeH5QHVo9CX8w/pdf?invoice=in_1ea62b1cd0647327\nOn file: Visa ending in 0341\n\nPay now:\nhttp://127.0.0.1:37653/pay/.eJwVyjEOhDAMBMC_pKZw4hjbb0EUibM-XUPD_yWgHc1Rblzrf_3KVsIjJyE1JpSVue80vcEJUqv1t3DzDNgeSyCdx0eWxKgNls4SpMOU8IIvGcRSzgeKnxr2.7E6I-Rx09-N3jFc9dvJIqUUSH01JQmBeH5QHVo9CX8w\n\nOur billing team is happy to help.\n\nYour billing page:\nhttp://127.0.0.1:42935/billing/sending\n\nQuestions? Write to billing@lumen.example\nLumen", "subject": "Your Lumen payment did not go through"}', NULL, '[]', NULL, false, NULL, '[]'),
	('60c5d9c9f1b48caaf3521f71bd416a67', 'unreachable', NULL, 'undelivered', 'undelivered@4107940011.310984', 'support', 'support', 'sent', '2100-03-05 14:27:01.341517+00', 1, NULL, 'bfed04c8f1ea691f608cfa', '[]', NULL, false, NULL, '[]'),
	('78bbb646f5dba45fa657466f76eb9ebf', 'cancelled', '2c571b55c83f3623bf4b5e2d40e5ca1b', 'subscription_ended', 'subscription_ended@2100-03-09', 'member:owner', 'owner@cancelled.example', 'sent', '2100-03-05 14:29:22.687633+00', 1, NULL, '8f00126f4beeaa114a81fe', '[]', NULL, false, NULL, '[]'),
	('cb5437e1f1d170922f81544365abe7e9', 'in-checkout', '0d5a1ef80ce2168b2409dfdaa12bc99a', 'first_failure', 'first_failure', 'member:owner', 'owner@in-checkout.example', 'sent', '2100-03-05 14:27:21.446755+00', 1, NULL, '45267f23d85b17121fbc99', '[]', '2100-03-05 15:27:42.283884+00', false, NULL, '[]'),
	('cedfcd3e5c60e6d101fddf3a829879c0', 'paid-in-stripe', '70f57b03e74b3129f024a21d6a6654ed', 'recovered', 'recovered@2100-03-09', 'member:owner', 'owner@paid-in-stripe.example', 'sent', '2100-03-05 14:28:42.331187+00', 1, NULL, '742c6c17c926f9626362a0', '[]', NULL, false, NULL, '[]'),
	('bae3b314a50a76244666f385c023e05b', 'voided', '8d356a797fdbc3bdca14998381cef822', 'recovered', 'recovered@2100-03-09', 'member:owner', 'owner@voided.example', 'sent', '2100-03-05 14:29:02.425149+00', 1, NULL, 'ab0c3566186dffb44e8db0', '[]', NULL, false, NULL, '[]'),
	('3973be4dc29a00788d1772673447a97c', 'voided', '8d356a797fdbc3bdca14998381cef822', 'first_failure', 'first_failure', 'member:owner', 'owner@voided.example', 'sent', '2100-03-05 14:28:42.258331+00', 1, NULL, 'cdb69afd422c994eb6b1d0', '[]', '2100-03-05 15:27:42.34907+00', false, NULL, '[]'),
	('b0a67a2ff7e1f3442e9a61aa57899fef', 'written-off', 'afb73509f784143290de175cf67defcc', 'first_failure', 'first_failure', 'member:owner', 'owner@written-off.example', 'sent', '2100-03-05 14:29:22.580282+00', 1, NULL, '9a67e0b6411bd6ab7cf75c', '[]', '2100-03-05 15:27:42.363897+00', false, NULL, '[]'),
	('d3c2b10d70a9ab11091d11128837a5ad', 'cancelled-by-policy', '785e959d94a4f90372fdd5fa77477d72', 'day_19', 'day_19@2100-03-04', 'member:owner', 'owner@cancelled-by-policy.example', 'sent', '2100-03-02 09:01:09.747382+00', 1, NULL, '1bc9ef0bd7390a3ce6930e', '[]', '2100-03-05 15:27:41.767966+00', false, NULL, '[]'),
	('af4d0cc74b0bf4699bb6850fd8a5ad77', 'processing', '9021f2dbfbe4bef350d739d6e68d6954', 'first_failure', 'first_failure', 'member:owner', 'owner@processing.example', 'sent', '2100-03-05 14:26:31.139351+00', 1, NULL, 'e4f6a681814d6cfb8bee15', '[]', '2100-03-05 15:27:42.231711+00', false, NULL, '[]'),
	('a47eb700210def69ff39f354f91e5a5f', 'transfer', '1065f3e01849517515f4dff1c0381c13', 'first_failure', 'first_failure', 'member:owner', 'owner@transfer.example', 'sent', '2100-03-05 14:29:42.734868+00', 1, NULL, '5185e9bd8642086d60a62a', '[]', '2100-03-05 15:27:42.373875+00', false, NULL, '[]');
INSERT INTO public.movements VALUES
	(1, 'in_2ea0a079a0a39ffe', 'payment', 4900, 'usd', '2100-03-02 09:01:43+00', '2100-03-02 09:01:43+00', NULL),
	(2, 'in_6ce02113ebc13b8c', 'payment', 4900, 'usd', '2100-03-05 14:28:42+00', '2100-03-05 14:28:42+00', NULL),
	(3, 'in_6ce02113ebc13b8c', 'payment', -4900, 'usd', '2100-03-05 14:28:42+00', '2100-03-05 14:28:42+00', NULL),
	(4, 'in_6ce02113ebc13b8c', 'marked_as_paid', 4900, 'usd', '2100-03-05 14:28:42+00', '2100-03-05 14:28:42+00', NULL),
	(5, 'in_0250bfad7e1d1292', 'void', 4900, 'usd', '2100-03-05 14:29:02+00', '2100-03-05 14:29:02+00', NULL),
	(6, 'in_2807a7ffa98557ff', 'write_off', 4900, 'usd', '2100-03-05 14:29:42.551379+00', '2100-03-05 14:29:42.551379+00', 'support');
INSERT INTO public.named_subscriptions VALUES
	('cus_92edb43d5b31fe1e', 'sub_c97f4f9263dc8dae', 'workspace');
INSERT INTO public.operators VALUES
	('day-shift', 'e6a0db11e5100bae02c79af777e1457be722d65c6c45d7a8800616d6378224d1', '2027-01-04 15:37:41.865772+00', 'finance');
INSERT INTO public.outbox VALUES
	('9957bdce-6c8c-4c1c-a334-3863b4425f86', 'run', 'answer-lost', 'case_changed', NULL, NULL, '2100-03-05 15:28:03.618854+00', '2100-03-05 15:28:03.618854+00', 0),
	('41682633-1a70-4d50-a0a8-1aab0e51a7a1', 'run', 'request-lost', 'case_changed', NULL, NULL, '2100-03-05 15:28:04.656874+00', '2100-03-05 15:28:04.656874+00', 0),
	('e027dbb0-5867-41d4-8cb2-10c4793011a8', 'host', 'in-outbox', 'case.opened', 'evt_b0cc2e4491cf7147', '{"access": {"state": "past_due", "allowed": true, "currency": "usd", "deadline": "2100-03-09T15:28:04.685296Z", "sequence": 1, "reachable": true, "amount_due": 4900, "can_pay_now": true, "can_subscribe": false, "can_update_card": true}, "case_id": "f0da4f99647fae823df1ab141f0d3e60", "outcome": null, "team_id": "in-outbox", "sequence": 1}', '2100-03-05 15:28:04.692059+00', '2100-03-05 15:28:04.692059+00', 0),
	('361c46c1-8334-4276-a565-a8386f3461c9', 'host', 'in-outbox', 'access.changed', 'evt_b0cc2e4491cf7147', '{"access": {"state": "past_due", "allowed": true, "currency": "usd", "deadline": "2100-03-09T15:28:04.685296Z", "sequence": 2, "reachable": true, "amount_due": 4900, "can_pay_now": true, "can_subscribe": false, "can_update_card": true}, "case_id": "f0da4f99647fae823df1ab141f0d3e60", "outcome": null, "team_id": "in-outbox", "sequence": 2}', '2100-03-05 15:28:04.692059+00', '2100-03-05 15:28:04.692059+00', 0),
	('1bb74428-85d5-417a-b7d1-7b5c3c030f15', 'run', 'in-outbox', 'payment_failed', 'evt_b0cc2e4491cf7147', NULL, '2100-03-05 15:28:04.692059+00', '2100-03-05 15:28:04.692059+00', 0);
INSERT INTO public.payments VALUES
	('in_2ea0a079a0a39ffe', 'recovered', 4900, 'usd', '2100-03-02 09:01:43+00'),
	('in_e9ad132bf3348fba', 'no-case', 4900, 'usd', '2100-03-05 14:24:10+00'),
	('in_6ce02113ebc13b8c', 'paid-in-stripe', 4900, 'usd', '2100-03-05 14:28:42+00');
INSERT INTO public.processes VALUES
	('ae8e40897cd64593a85739729b792d8f', 'cd664205c7f7228a835837c65f78a55a', 10, '2027-01-04 15:37:57.202216+00'),
	('a3292a32f9e943dc96f0fee4fc4c0e40', 'cd664205c7f7228a835837c65f78a55a', 11, '2027-01-04 15:37:59.082962+00');
INSERT INTO public.promise_reads VALUES
	('paid-in-stripe', '2100-03-05 14:30:43.171585+00'),
	('new-card', '2100-03-05 14:30:43.171585+00'),
	('recovered', '2100-03-05 14:30:43.171585+00'),
	('renewed', '2100-03-05 14:30:43.171585+00'),
	('restricted', '2100-03-05 14:30:43.171585+00'),
	('under-review', '2100-03-05 14:30:43.171585+00');
INSERT INTO public.stripe_calls VALUES
	('post /v1/invoices/:id/void', '{"2027-01-04 15:37:51.746347+00","2027-01-04 15:37:55.471688+00","2027-01-04 15:37:55.623227+00","2027-01-04 15:37:55.795406+00","2027-01-04 15:37:55.974847+00","2027-01-04 15:37:56.144766+00","2027-01-04 15:37:56.341957+00"}', NULL),
	('post /v1/invoices/:id', '{"2027-01-04 15:37:46.834255+00","2027-01-04 15:37:50.126274+00","2027-01-04 15:37:50.396413+00","2027-01-04 15:37:50.415474+00","2027-01-04 15:37:53.173342+00","2027-01-04 15:37:53.90385+00","2027-01-04 15:37:55.746062+00"}', NULL),
	('post /v1/invoices/:id/mark_uncollectible', '{"2027-01-04 15:37:53.392803+00"}', NULL),
	('get /v1/customers/:id/cash_balance', '{"2027-01-04 15:37:47.142335+00","2027-01-04 15:37:47.533167+00","2027-01-04 15:37:47.575267+00","2027-01-04 15:37:47.713329+00","2027-01-04 15:37:47.767726+00","2027-01-04 15:37:47.925355+00","2027-01-04 15:37:47.975419+00","2027-01-04 15:37:48.210459+00","2027-01-04 15:37:48.511897+00","2027-01-04 15:37:48.540474+00","2027-01-04 15:37:48.547834+00","2027-01-04 15:37:48.617047+00","2027-01-04 15:37:48.882921+00","2027-01-04 15:37:49.10404+00","2027-01-04 15:37:49.305458+00","2027-01-04 15:37:49.507212+00","2027-01-04 15:37:49.793033+00","2027-01-04 15:37:49.80158+00","2027-01-04 15:37:49.806032+00","2027-01-04 15:37:49.89651+00","2027-01-04 15:37:50.134031+00","2027-01-04 15:37:50.453397+00","2027-01-04 15:37:50.469282+00","2027-01-04 15:37:50.818965+00","2027-01-04 15:37:51.004654+00","2027-01-04 15:37:51.21851+00","2027-01-04 15:37:51.525335+00","2027-01-04 15:37:51.926002+00","2027-01-04 15:37:52.204208+00","2027-01-04 15:37:52.447384+00","2027-01-04 15:37:52.451341+00","2027-01-04 15:37:52.538002+00","2027-01-04 15:37:52.766181+00","2027-01-04 15:37:52.811173+00","2027-01-04 15:37:53.100701+00","2027-01-04 15:37:53.117128+00","2027-01-04 15:37:53.247418+00","2027-01-04 15:37:53.541978+00","2027-01-04 15:37:53.561642+00","2027-01-04 15:37:53.802691+00","2027-01-04 15:37:53.807899+00","2027-01-04 15:37:55.498038+00","2027-01-04 15:37:55.654495+00","2027-01-04 15:37:55.658607+00","2027-01-04 15:37:55.864394+00","2027-01-04 15:37:55.867868+00","2027-01-04 15:37:56.041983+00","2027-01-04 15:37:56.043933+00","2027-01-04 15:37:56.224033+00","2027-01-04 15:37:56.252423+00"}', NULL),
	('post /v1/invoices/:id/add_lines', '{"2027-01-04 15:37:51.712104+00"}', NULL),
	('get /v1/charges', '{"2027-01-04 15:37:52.441816+00","2027-01-04 15:37:52.530947+00","2027-01-04 15:37:54.382111+00","2027-01-04 15:37:54.393901+00"}', NULL),
	('get /v1/subscriptions', '{"2027-01-04 15:37:47.520708+00","2027-01-04 15:37:47.567103+00","2027-01-04 15:37:47.700249+00","2027-01-04 15:37:47.757337+00","2027-01-04 15:37:47.916922+00","2027-01-04 15:37:47.969048+00","2027-01-04 15:37:48.052008+00","2027-01-04 15:37:48.201269+00","2027-01-04 15:37:48.480268+00","2027-01-04 15:37:48.509789+00","2027-01-04 15:37:48.519082+00","2027-01-04 15:37:48.598003+00","2027-01-04 15:37:48.874097+00","2027-01-04 15:37:49.095813+00","2027-01-04 15:37:49.297996+00","2027-01-04 15:37:49.493993+00","2027-01-04 15:37:49.767509+00","2027-01-04 15:37:49.792064+00","2027-01-04 15:37:50.125416+00","2027-01-04 15:37:50.437363+00","2027-01-04 15:37:50.455889+00","2027-01-04 15:37:50.653577+00","2027-01-04 15:37:50.813115+00","2027-01-04 15:37:50.996691+00","2027-01-04 15:37:51.210831+00","2027-01-04 15:37:51.514757+00","2027-01-04 15:37:51.916033+00","2027-01-04 15:37:52.193269+00","2027-01-04 15:37:52.424668+00","2027-01-04 15:37:52.432375+00","2027-01-04 15:37:52.507138+00","2027-01-04 15:37:52.754413+00","2027-01-04 15:37:52.787203+00","2027-01-04 15:37:53.08539+00","2027-01-04 15:37:53.103032+00","2027-01-04 15:37:53.2394+00","2027-01-04 15:37:53.528124+00","2027-01-04 15:37:53.548035+00","2027-01-04 15:37:53.791645+00","2027-01-04 15:37:53.794584+00","2027-01-04 15:37:54.260133+00","2027-01-04 15:37:55.494603+00","2027-01-04 15:37:55.644253+00","2027-01-04 15:37:55.647393+00","2027-01-04 15:37:55.844451+00","2027-01-04 15:37:55.851091+00","2027-01-04 15:37:56.025995+00","2027-01-04 15:37:56.030674+00","2027-01-04 15:37:56.216687+00","2027-01-04 15:37:56.240058+00"}', NULL),
	('post /v1/invoices/:id/finalize', '{"2027-01-04 15:37:51.722093+00"}', NULL),
	('get /v1/customers/:id', '{"2027-01-04 15:37:42.176471+00","2027-01-04 15:37:44.018072+00","2027-01-04 15:37:46.778398+00","2027-01-04 15:37:48.461999+00","2027-01-04 15:37:48.491724+00","2027-01-04 15:37:49.740924+00","2027-01-04 15:37:49.749892+00","2027-01-04 15:37:50.657863+00","2027-01-04 15:37:52.414232+00","2027-01-04 15:37:53.051317+00","2027-01-04 15:37:53.77372+00"}', NULL),
	('get /v1/customers/:id/payment_methods', '{"2027-01-04 15:37:50.494373+00"}', NULL),
	('post /v1/invoices', '{"2027-01-04 15:37:51.67323+00"}', NULL),
	('post /v1/customers/:id', '{"2027-01-04 15:37:50.668969+00"}', NULL),
	('post /v1/checkout/sessions', '{"2027-01-04 15:37:51.363778+00"}', NULL),
	('get /v1/payment_methods/:id', '{"2027-01-04 15:37:50.638872+00"}', NULL),
	('post /v1/subscriptions/:id', '{"2027-01-04 15:37:50.680707+00"}', NULL),
	('post /v1/invoices/:id/pay', '{"2027-01-04 15:37:44.107536+00","2027-01-04 15:37:44.422699+00","2027-01-04 15:37:44.643455+00","2027-01-04 15:37:44.833696+00","2027-01-04 15:37:45.046062+00","2027-01-04 15:37:45.789205+00","2027-01-04 15:37:45.925992+00","2027-01-04 15:37:46.423501+00","2027-01-04 15:37:47.291412+00","2027-01-04 15:37:47.418136+00","2027-01-04 15:37:48.633525+00","2027-01-04 15:37:50.707453+00","2027-01-04 15:37:51.794954+00","2027-01-04 15:37:52.079601+00","2027-01-04 15:37:56.393482+00","2027-01-04 15:37:56.646769+00","2027-01-04 15:37:57.399428+00","2027-01-04 15:37:57.43155+00","2027-01-04 15:37:57.684145+00","2027-01-04 15:37:58.439092+00"}', NULL),
	('get /v1/invoices/:id', '{"2027-01-04 15:37:54.835418+00","2027-01-04 15:37:54.861348+00","2027-01-04 15:37:54.884426+00","2027-01-04 15:37:54.911388+00","2027-01-04 15:37:54.912365+00","2027-01-04 15:37:54.946266+00","2027-01-04 15:37:54.968287+00","2027-01-04 15:37:54.994875+00","2027-01-04 15:37:55.023021+00","2027-01-04 15:37:55.051243+00","2027-01-04 15:37:55.052218+00","2027-01-04 15:37:55.081485+00","2027-01-04 15:37:55.106479+00","2027-01-04 15:37:55.126935+00","2027-01-04 15:37:55.145178+00","2027-01-04 15:37:55.146389+00","2027-01-04 15:37:55.165698+00","2027-01-04 15:37:55.181552+00","2027-01-04 15:37:55.201526+00","2027-01-04 15:37:55.219429+00","2027-01-04 15:37:55.236734+00","2027-01-04 15:37:55.253686+00","2027-01-04 15:37:55.27037+00","2027-01-04 15:37:55.285524+00","2027-01-04 15:37:55.301931+00","2027-01-04 15:37:55.320796+00","2027-01-04 15:37:55.338004+00","2027-01-04 15:37:55.358485+00","2027-01-04 15:37:55.377957+00","2027-01-04 15:37:55.428156+00","2027-01-04 15:37:55.466035+00","2027-01-04 15:37:55.499538+00","2027-01-04 15:37:55.609779+00","2027-01-04 15:37:55.657007+00","2027-01-04 15:37:55.663225+00","2027-01-04 15:37:55.735976+00","2027-01-04 15:37:55.785717+00","2027-01-04 15:37:55.870655+00","2027-01-04 15:37:55.873715+00","2027-01-04 15:37:55.961325+00","2027-01-04 15:37:56.044643+00","2027-01-04 15:37:56.049131+00","2027-01-04 15:37:56.130887+00","2027-01-04 15:37:56.227023+00","2027-01-04 15:37:56.257256+00","2027-01-04 15:37:56.331719+00","2027-01-04 15:37:56.378243+00","2027-01-04 15:37:57.409091+00","2027-01-04 15:37:57.420965+00","2027-01-04 15:37:58.448584+00"}', NULL),
	('get /v1/subscriptions/:id', '{"2027-01-04 15:37:46.683854+00","2027-01-04 15:37:49.774641+00","2027-01-04 15:37:49.88983+00","2027-01-04 15:37:51.666272+00","2027-01-04 15:37:51.785983+00","2027-01-04 15:37:55.360573+00","2027-01-04 15:37:55.490845+00","2027-01-04 15:37:55.630481+00","2027-01-04 15:37:55.827815+00","2027-01-04 15:37:56.011714+00","2027-01-04 15:37:56.209228+00"}', NULL),
	('get /v1/invoices', '{"2027-01-04 15:37:47.920879+00","2027-01-04 15:37:47.971415+00","2027-01-04 15:37:48.205934+00","2027-01-04 15:37:48.491869+00","2027-01-04 15:37:48.525604+00","2027-01-04 15:37:48.533593+00","2027-01-04 15:37:48.607445+00","2027-01-04 15:37:48.877689+00","2027-01-04 15:37:49.099375+00","2027-01-04 15:37:49.302463+00","2027-01-04 15:37:49.501536+00","2027-01-04 15:37:49.785204+00","2027-01-04 15:37:49.791934+00","2027-01-04 15:37:49.800928+00","2027-01-04 15:37:49.892291+00","2027-01-04 15:37:50.128513+00","2027-01-04 15:37:50.445157+00","2027-01-04 15:37:50.463214+00","2027-01-04 15:37:50.815411+00","2027-01-04 15:37:51.002804+00","2027-01-04 15:37:51.216396+00","2027-01-04 15:37:51.519674+00","2027-01-04 15:37:51.653315+00","2027-01-04 15:37:51.920439+00","2027-01-04 15:37:52.19791+00","2027-01-04 15:37:52.437806+00","2027-01-04 15:37:52.440132+00","2027-01-04 15:37:52.522089+00","2027-01-04 15:37:52.759791+00","2027-01-04 15:37:52.797955+00","2027-01-04 15:37:53.092857+00","2027-01-04 15:37:53.110007+00","2027-01-04 15:37:53.243242+00","2027-01-04 15:37:53.536035+00","2027-01-04 15:37:53.553998+00","2027-01-04 15:37:53.796037+00","2027-01-04 15:37:53.801279+00","2027-01-04 15:37:54.114932+00","2027-01-04 15:37:54.124563+00","2027-01-04 15:37:54.368046+00","2027-01-04 15:37:54.37521+00","2027-01-04 15:37:55.496392+00","2027-01-04 15:37:55.649565+00","2027-01-04 15:37:55.655713+00","2027-01-04 15:37:55.854717+00","2027-01-04 15:37:55.861994+00","2027-01-04 15:37:56.034196+00","2027-01-04 15:37:56.036826+00","2027-01-04 15:37:56.219825+00","2027-01-04 15:37:56.245857+00"}', NULL),
	('delete /v1/subscriptions/:id', '{"2027-01-04 15:37:46.721239+00","2027-01-04 15:37:55.507012+00","2027-01-04 15:37:55.692435+00","2027-01-04 15:37:55.898773+00","2027-01-04 15:37:56.067353+00","2027-01-04 15:37:56.248841+00"}', NULL),
	('all', '{"2027-01-04 15:37:55.796663+00","2027-01-04 15:37:55.829007+00","2027-01-04 15:37:55.838812+00","2027-01-04 15:37:55.848575+00","2027-01-04 15:37:55.853408+00","2027-01-04 15:37:55.857521+00","2027-01-04 15:37:55.862759+00","2027-01-04 15:37:55.866179+00","2027-01-04 15:37:55.86865+00","2027-01-04 15:37:55.871579+00","2027-01-04 15:37:55.876507+00","2027-01-04 15:37:55.901012+00","2027-01-04 15:37:55.966443+00","2027-01-04 15:37:55.975256+00","2027-01-04 15:37:56.013155+00","2027-01-04 15:37:56.016504+00","2027-01-04 15:37:56.02893+00","2027-01-04 15:37:56.034635+00","2027-01-04 15:37:56.034944+00","2027-01-04 15:37:56.041961+00","2027-01-04 15:37:56.042394+00","2027-01-04 15:37:56.044926+00","2027-01-04 15:37:56.046333+00","2027-01-04 15:37:56.05389+00","2027-01-04 15:37:56.071007+00","2027-01-04 15:37:56.131974+00","2027-01-04 15:37:56.145277+00","2027-01-04 15:37:56.210391+00","2027-01-04 15:37:56.213947+00","2027-01-04 15:37:56.21822+00","2027-01-04 15:37:56.222237+00","2027-01-04 15:37:56.224977+00","2027-01-04 15:37:56.229875+00","2027-01-04 15:37:56.240789+00","2027-01-04 15:37:56.248982+00","2027-01-04 15:37:56.251672+00","2027-01-04 15:37:56.253958+00","2027-01-04 15:37:56.25821+00","2027-01-04 15:37:56.332208+00","2027-01-04 15:37:56.342357+00","2027-01-04 15:37:56.379615+00","2027-01-04 15:37:56.393974+00","2027-01-04 15:37:56.647211+00","2027-01-04 15:37:57.399911+00","2027-01-04 15:37:57.409423+00","2027-01-04 15:37:57.422348+00","2027-01-04 15:37:57.432307+00","2027-01-04 15:37:57.686324+00","2027-01-04 15:37:58.439479+00","2027-01-04 15:37:58.449265+00"}', NULL),
	('get /v1/events', '{"2027-01-04 15:37:54.158469+00","2027-01-04 15:37:54.166948+00","2027-01-04 15:37:54.176952+00","2027-01-04 15:37:54.185982+00","2027-01-04 15:37:54.200362+00","2027-01-04 15:37:54.204376+00","2027-01-04 15:37:54.217304+00","2027-01-04 15:37:54.239591+00","2027-01-04 15:37:54.244356+00"}', NULL),
	('get /v1/invoiceitems', '{"2027-01-04 15:37:46.692071+00","2027-01-04 15:37:55.492892+00","2027-01-04 15:37:55.640812+00","2027-01-04 15:37:55.83166+00","2027-01-04 15:37:56.015586+00","2027-01-04 15:37:56.213141+00"}', NULL);
INSERT INTO public.subscriptions VALUES
	('sub_331c34de03887cb2', 'active', 'pm_fc341a4120cc6da5', NULL, 'expiring', 'cus_5bbb588c73b0a1fb', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_a8504ca4dc7db144"]', NULL),
	('sub_cc510e0c1eb3b238', 'past_due', 'pm_3e553bdca36cf442', NULL, 'restricted', 'cus_3f78a18daee8f66c', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_a9276d48fb61461f"]', NULL),
	('sub_05d8cbd918602f76', 'past_due', 'pm_3395558460aa94d5', NULL, 'renewed', 'cus_15f09883a2ae4722', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_8408a74290667973"]', NULL),
	('sub_fc73f83e61e27dc6', 'past_due', 'pm_c4c054f06ee1b5aa', NULL, 'new-card', 'cus_190e8af6acd2eb68', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_406561e42ecf9587"]', NULL),
	('sub_ba0ebfe4b333f50e', 'past_due', 'pm_368aae2d8a791be5', NULL, 'retried', 'cus_159444a937e73d45', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_5b3f2422c127e127"]', NULL),
	('sub_e6c69e36deb0d60b', 'past_due', 'pm_77a3854e7cb1a32b', NULL, 'under-review', 'cus_0a4c36d1339ee293', NULL, 'month', NULL, NULL, NULL, '{"why": "An unpaid invoice is above `review_above`, or in a currency that it does not list.", "due_at": "2100-03-04T09:01:23.768447Z"}', false, '["si_ed0ef2b103d83f52"]', NULL),
	('sub_00d6dea438a33a01', 'past_due', 'pm_6a6958ec818eb781', NULL, 'extended', 'cus_ef021510038c6ddd', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_1b07476c6f16b773"]', NULL),
	('sub_1139d989812c2c18', 'active', 'pm_546a7936711de1e9', NULL, 'overdue', 'cus_95f2229de437aa07', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_09a30a84339b7f0f"]', NULL),
	('sub_168d8523a3ff4397', 'active', 'pm_6ae942ebf5d915fa', NULL, 'recovered', 'cus_bfa7b5dc8ab8a7ba', '2100-03-31 09:01:43+00', 'month', NULL, NULL, NULL, NULL, false, '["si_ce3ccbcb46024801"]', NULL),
	('sub_06d5500ba527de8f', 'past_due', 'pm_1f685c1cec0fcfa2', NULL, 'warned', 'cus_56bb5e7dda108d5a', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_064c006727e75d2c"]', NULL),
	('sub_c9c8dd959459eb8f', 'canceled', 'pm_e89b5ca9b55c18c2', NULL, 'cancelled-by-policy', 'cus_aa14a6f4d9765e26', NULL, 'month', NULL, '2100-03-04 09:01:03+00', NULL, NULL, false, '["si_ba284325d7004333"]', NULL),
	('sub_2ab8c2267e86a5fa', 'active', NULL, NULL, 'no-case', 'cus_2575aa7f68ccef5c', '2100-04-04 14:24:10+00', NULL, NULL, NULL, NULL, NULL, false, '[]', NULL),
	('sub_9a846258804a966e', 'past_due', 'pm_2c21eb1ca14695bf', NULL, 'early', 'cus_92edb43d5b31fe1e', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_2922942e07a0275e"]', NULL),
	('sub_0b8e822ff62901b8', 'past_due', 'pm_ee25c90f2a942794', NULL, 'answer-lost', 'cus_cf94795ca441a0ff', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_b0a2b471c57c2980"]', NULL),
	('sub_f579b8ec324193d1', 'past_due', 'pm_0be4180d3b06a3e3', NULL, 'request-lost', 'cus_06ebfcb5c0e01523', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_c957e2dcb6350e90"]', NULL),
	('sub_640654b12b4e322a', 'past_due', 'pm_c9454c85caae2e60', NULL, 'waiving', 'cus_21d6584e8b9a9070', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_1a83e9508001ab57"]', NULL),
	('sub_74e56a08355039cd', 'active', NULL, NULL, 'in-inbox', 'cus_1bb1b8886b5ac21b', NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL),
	('sub_c97f4f9263dc8dae', 'past_due', 'pm_507a5b2e9cc5e8a6', NULL, 'workspace', 'cus_92edb43d5b31fe1e', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_d13c364f58e3a134"]', NULL),
	('sub_4bb3f99884ff252c', 'past_due', 'pm_5c5f5ab8f6c221f4', NULL, 'paused', 'cus_d6e174bc01ff29b6', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_e8dd10a02a79b8d8"]', NULL),
	('sub_0550a7b6a4fac74a', 'past_due', 'pm_08f064188714b0f5', NULL, 'suspended', 'cus_2d9845baaa812579', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_2d26b471cdcc013d"]', NULL),
	('sub_31da233fcc4d9ba8', 'past_due', 'pm_d74ab683d8076ae1', NULL, 'backup', 'cus_8d001735cbbb6b04', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_75bb33d6d683f8a4"]', NULL),
	('sub_e75e6cd1b2d25591', 'active', 'pm_bb50e04eaa11e258', NULL, 'paid-in-stripe', 'cus_653fb2fc33cf5eef', '2100-04-04 14:28:21+00', 'month', NULL, NULL, NULL, NULL, false, '["si_9ae7ccbd964a94f1"]', NULL),
	('sub_71d084150516eb71', 'past_due', 'pm_f4ed4a0bb14b55a2', NULL, 'processing', 'cus_c7e14b4b5a62c489', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_22860fd81e65740c"]', NULL),
	('sub_0d0705239b98cde6', 'past_due', 'pm_50616a9b7d111183', NULL, 'unreachable', 'cus_4baaba0460bbdad4', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_5a90274a288a246e"]', NULL),
	('sub_b31855fd377a3dec', 'past_due', 'pm_167456e613c772b4', NULL, 'in-checkout', 'cus_7f725aceb72c37c2', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_abbb075dff37c42f"]', NULL),
	('sub_2d56dc7e8389eb4a', 'active', 'pm_63069888f7e3eb19', NULL, 'replaced', 'cus_32db9455bcc5df22', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_a802b765cc25205b"]', NULL),
	('sub_794e8bfaa8562b43', 'active', 'pm_ba5794f70df8e79b', NULL, 'voided', 'cus_8371cfe05464beca', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_08b698138570c08d"]', NULL),
	('sub_827c8580d51ec497', 'past_due', 'pm_4c32f6711923058b', NULL, 'sending', 'cus_c475adf547a7cb15', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_249015e973702014"]', NULL),
	('sub_7b0ba901b16fad0d', 'canceled', 'pm_a3aa6206987e9f27', NULL, 'cancelled', 'cus_247e8f22ee4c4305', NULL, 'month', NULL, '2100-03-05 14:29:22+00', NULL, NULL, false, '["si_e9ab6a8f445c9727"]', NULL),
	('sub_3f21021eff932f8c', 'active', 'pm_a9126c18e1f74c3a', NULL, 'written-off', 'cus_551dc91bfd8dd6e3', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_548ff0b2d5f34dec"]', NULL),
	('sub_483a22a904dbe431', 'past_due', 'pm_853756d3be2788f9', NULL, 'transfer', 'cus_a2c5014431504da6', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_e3ac454d93d2cb37"]', NULL),
	('sub_bbf75959d64f3e21', 'past_due', 'pm_65399379f245a325', NULL, 'erased', 'cus_6d300b6060024467', NULL, 'month', NULL, NULL, NULL, NULL, false, '["si_6d6fa3a7cd99f0ea"]', NULL),
	('sub_c8ed4bfd298b093f', 'past_due', 'pm_a175f7cf162981f3', NULL, 'cancelling', 'cus_920638ed8086268a', NULL, 'month', NULL, NULL, '{"state": "pending", "due_at": "2100-03-05T15:27:56.947502Z", "unpaid": {"in_7cda480488b0a12a": 0}, "case_id": "d7f983988442e1c57c5eb1f17207ef6d", "team_id": "cancelling", "why_not": null, "paid_until": null}', NULL, false, '["si_1b02f36c4c837ef2"]', NULL),
	('sub_c93bad8bf2454e31', 'past_due', NULL, NULL, 'in-outbox', 'cus_5ae25d6816e01563', NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL);
INSERT INTO public.teams VALUES
	('expiring', 'Expiring', 'cus_5bbb588c73b0a1fb', 'self_serve', false, NULL, 'en-US', 'UTC', 'keen', '[{"id": "owner", "name": null, "role": "owner", "email": "owner@expiring.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, NULL, 'active', 1, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_fc341a4120cc6da5"}', '[]'),
	('recovered', 'Recovered', 'cus_bfa7b5dc8ab8a7ba', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@recovered.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '57d6b0cdf6bd1137669af0f3612afc98', 'active', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_6ae942ebf5d915fa"}', '[]'),
	('overdue', 'Overdue', 'cus_95f2229de437aa07', 'self_serve', false, NULL, 'en-US', 'UTC', 'terms', '[{"id": "owner", "name": null, "role": "owner", "email": "owner@overdue.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'a925130d8798fd8f24084f8854c3ee08', 'past_due', 3, NULL, '[]', '{"action": "update", "due_at": "2100-03-10T09:00:00Z", "subject": "2100-03-10T09:00:00+00:00", "summary": "Day 7: close the case"}', '2100-03-10 09:00:00+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_546a7936711de1e9"}', '[]'),
	('restricted', 'Restricted', 'cus_3f78a18daee8f66c', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@restricted.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '8f8d364386256685f3da2c019a4662f3', 'restricted', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', true, NULL, NULL, '[{"since": "2100-03-05T09:00:03.319197Z", "until": null}]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_3e553bdca36cf442"}', '[]'),
	('extended', 'Extended', 'cus_ef021510038c6ddd', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@extended.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'f38f62b7e6740ae90ecea233c65f857a', 'past_due', 4, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T09:02:04.003941Z", "subject": "2100-03-06T09:02:04.003941+00:00", "summary": "Day 5: retry"}', '2100-03-06 09:02:04.003941+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_6a6958ec818eb781"}', '[]'),
	('warned', 'Warned', 'cus_56bb5e7dda108d5a', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@warned.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'd68c43fec9091e96511ff79fa76a038a', 'past_due', 4, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T12:00:10.088404Z", "subject": "2100-03-06T12:00:10.088404+00:00", "summary": "Day 3: retry"}', '2100-03-06 12:00:10.088404+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_1f685c1cec0fcfa2"}', '[]'),
	('no-case', 'No Case', 'cus_2575aa7f68ccef5c', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@no-case.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, NULL, 'active', 0, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', false, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": null}', '[]'),
	('renewed', 'Renewed', 'cus_15f09883a2ae4722', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@renewed.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '12cd21653617a9ba2ec8f69f91796d58', 'restricted', 7, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T14:24:10.110934Z", "subject": "2100-03-06T14:24:10.110934+00:00", "summary": "Day 5: retry"}', '2100-03-06 14:24:10.110934+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[{"since": "2100-03-05T09:00:23.469570Z", "until": null}]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_3395558460aa94d5"}', '[]'),
	('answer-lost', 'Answer Lost', 'cus_cf94795ca441a0ff', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@answer-lost.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'a20b453056da228789bcbb25f38dcbc7', 'past_due', 3, NULL, '[]', '{"action": "retry", "due_at": "2100-03-05T15:28:03.613970Z", "subject": "6efc0f4d915e4e03bc97d7217830b3be", "summary": "Day 0: settle an unanswered attempt"}', '2100-03-05 15:28:03.61397+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_ee25c90f2a942794"}', '[]'),
	('cancelled-by-policy', 'Cancelled By Policy', 'cus_aa14a6f4d9765e26', 'self_serve', false, NULL, 'en-US', 'UTC', 'strict', '[{"id": "owner", "name": null, "role": "owner", "email": "owner@cancelled-by-policy.example", "active": true, "may_pay": null}]', '[]', true, false, NULL, '785e959d94a4f90372fdd5fa77477d72', 'cancelled', 8, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[{"id": "unused:in_8eb6733bff03d0de", "kind": "unused", "text": "The team did not have the time billed by invoice INV-0005, so $49.00 is not collected.", "since": "2100-03-04T09:01:03.755422Z", "amount": 4900, "currency": "usd", "invoice_ids": ["in_8eb6733bff03d0de"]}]', true, NULL, NULL, '[{"since": "2100-03-04T09:01:03.727151Z", "until": null}]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_e89b5ca9b55c18c2"}', '[]'),
	('under-review', 'Under Review', 'cus_0a4c36d1339ee293', 'self_serve', false, NULL, 'en-US', 'UTC', 'careful', '[{"id": "owner", "name": null, "role": "owner", "email": "owner@under-review.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '82d883735fe141e4ee795c7a98b0b2b4', 'restricted', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[{"id": "cancel_needs_review:sub_e6c69e36deb0d60b", "kind": "cancel_needs_review", "text": "The policy did not cancel subscription sub_e6c69e36deb0d60b, which has $49.00 unpaid on invoice INV-0006. An unpaid invoice is above `review_above`, or in a currency that it does not list.", "since": "2100-03-04T09:01:23.806172Z", "amount": 4900, "currency": "usd", "invoice_ids": ["in_38772fb805671875"]}]', true, NULL, NULL, '[{"since": "2100-03-04T09:01:23.856799Z", "until": null}]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_77a3854e7cb1a32b"}', '[]'),
	('new-card', 'New Card', 'cus_190e8af6acd2eb68', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@new-card.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'dac9aa78849ef2e3b7a02a31646097be', 'restricted', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', true, NULL, NULL, '[{"since": "2100-03-05T09:00:43.589502Z", "until": null}]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_22aeeb69742b8c31"}', '[]'),
	('cancelling', 'Cancelling', 'cus_920638ed8086268a', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@cancelling.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'd7f983988442e1c57c5eb1f17207ef6d', 'past_due', 3, NULL, '[{"kind": "cancel", "what": "Stripe had an error (503).", "quote": "Stripe said: “The sandbox was told to fail.” Request: req_sandbox0000458.", "since": "2100-03-05T15:27:42.658352Z", "tries": 4, "until": "2100-03-05T15:28:12.964154Z", "provider": "stripe"}]', '{"action": "cancel_for_operator", "due_at": "2100-03-05T15:28:12.964154Z", "subject": "sub_c8ed4bfd298b093f", "summary": "Day 0: cancel a subscription (postponed)"}', '2100-03-05 15:28:12.964154+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_a175f7cf162981f3"}', '[]'),
	('request-lost', 'Request Lost', 'cus_06ebfcb5c0e01523', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@request-lost.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'f36af2f6107241be3b86ab95cafaf35e', 'past_due', 3, NULL, '[]', '{"action": "retry", "due_at": "2100-03-05T15:28:04.654766Z", "subject": "4a732f1cc824d4b4545a24e35a0c27ab", "summary": "Day 0: settle an unanswered attempt"}', '2100-03-05 15:28:04.654766+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_0be4180d3b06a3e3"}', '[]'),
	('early', 'Early', 'cus_92edb43d5b31fe1e', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@early.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '7d4c142ae725e7365b6beb549b10d636', 'past_due', 3, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T14:24:10.110970Z", "subject": "2100-03-06T14:24:10.110970+00:00", "summary": "Day 1: retry"}', '2100-03-06 14:24:10.11097+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_2c21eb1ca14695bf"}', '[]'),
	('workspace', 'workspace', 'cus_92edb43d5b31fe1e', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@workspace.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '191c5dd35d5d3ed957cfce248f351fa2', 'past_due', 3, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T14:25:50.694059Z", "subject": "2100-03-06T14:25:50.694059+00:00", "summary": "Day 1: retry"}', '2100-03-06 14:25:50.694059+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', '{sub_c97f4f9263dc8dae}', NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_2c21eb1ca14695bf"}', '[]'),
	('backup', 'Backup', 'cus_8d001735cbbb6b04', 'self_serve', false, NULL, 'en-US', 'UTC', 'keen', '[{"id": "owner", "name": null, "role": "owner", "email": "owner@backup.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'a6700e7b56040f65ca77e4596d97db59', 'past_due', 3, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T14:26:30.988823Z", "subject": "2100-03-06T14:26:30.988823+00:00", "summary": "Day 1: retry"}', '2100-03-06 14:26:30.988823+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_d74ab683d8076ae1"}', '[]'),
	('retried', 'Retried', 'cus_159444a937e73d45', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@retried.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '7ac09203ae9043e5d9c85a6f9195f08c', 'past_due', 3, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T14:28:01.846564Z", "subject": "2100-03-06T14:28:01.846564+00:00", "summary": "Day 1: retry"}', '2100-03-06 14:28:01.846564+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_368aae2d8a791be5"}', '[]'),
	('paid-in-stripe', 'Paid In Stripe', 'cus_653fb2fc33cf5eef', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@paid-in-stripe.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '70f57b03e74b3129f024a21d6a6654ed', 'active', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_bb50e04eaa11e258"}', '[]'),
	('voided', 'Voided', 'cus_8371cfe05464beca', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@voided.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '8d356a797fdbc3bdca14998381cef822', 'active', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_ba5794f70df8e79b"}', '[]'),
	('paused', 'Paused', 'cus_d6e174bc01ff29b6', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@paused.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'ae5f5fd3f3a165843f843512d9bebd34', 'past_due', 3, NULL, '[]', '{"action": "update", "due_at": "2100-03-07T23:59:59Z", "subject": "2100-03-07T23:59:59+00:00", "summary": "Day 2: end of the pause"}', '2100-03-07 23:59:59+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, '2100-03-07 23:59:59+00', NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_5c5f5ab8f6c221f4"}', '[{"id": "b99ddc247692623d5d76f8fbd690a5d9", "email": "accounts@paused.example"}]'),
	('suspended', 'Suspended', 'cus_2d9845baaa812579', 'self_serve', true, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@suspended.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '62b5f392bb7e198e020e14585c9a98e5', 'suspended', 4, NULL, '[]', '{"action": "update", "due_at": "2100-04-04T14:26:10Z", "subject": "2100-04-04T14:26:10+00:00", "summary": "Day 29: end of an unused period"}', '2100-04-04 14:26:10+00', DEFAULT, NULL, false, '[{"id": "suspended:62b5f392bb7e198e020e14585c9a98e5", "kind": "suspended", "text": "Your application has suspended the team, so $49.00 is not chased.", "since": "2100-03-05T14:26:30.908583Z", "amount": 4900, "currency": "usd", "invoice_ids": ["in_f7d4375c18aa7086"]}]', true, NULL, NULL, '[{"since": "2100-03-05T14:26:30.908583Z", "until": null}]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_08f064188714b0f5"}', '[]'),
	('processing', 'Processing', 'cus_c7e14b4b5a62c489', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@processing.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '9021f2dbfbe4bef350d739d6e68d6954', 'past_due', 3, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T14:26:30.988852Z", "subject": "2100-03-06T14:26:30.988852+00:00", "summary": "Day 1: retry"}', '2100-03-06 14:26:30.988852+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_f4ed4a0bb14b55a2"}', '[]'),
	('in-checkout', 'In Checkout', 'cus_7f725aceb72c37c2', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@in-checkout.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '0d5a1ef80ce2168b2409dfdaa12bc99a', 'past_due', 3, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T14:27:21.364055Z", "subject": "2100-03-06T14:27:21.364055+00:00", "summary": "Day 1: retry"}', '2100-03-06 14:27:21.364055+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_167456e613c772b4"}', '[]'),
	('written-off', 'Written Off', 'cus_551dc91bfd8dd6e3', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@written-off.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'afb73509f784143290de175cf67defcc', 'active', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_a9126c18e1f74c3a"}', '[]'),
	('transfer', 'Transfer', 'cus_a2c5014431504da6', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@transfer.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '1065f3e01849517515f4dff1c0381c13', 'past_due', 4, NULL, '[]', '{"action": "read_stripe", "due_at": "2100-03-06T14:30:02.842287Z", "subject": "2100-03-06T14:30:02.842287+00:00", "summary": "Day 1: check the cash balance"}', '2100-03-06 14:30:02.842287+00', DEFAULT, NULL, false, '[{"id": "cash_waiting:transfer", "kind": "cash_waiting", "text": "$49.00 waits in the customer''s cash balance. Apply it in Stripe.", "since": "2100-03-05T14:30:02.842287Z", "amount": 4900, "currency": "usd", "invoice_ids": []}]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, '{"shared": false, "amounts": {"usd": 4900}, "read_at": "2100-03-05T14:30:02.842287Z", "held_until": "2100-03-19T14:30:02.842287Z"}', NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_853756d3be2788f9"}', '[]'),
	('erased', '', 'cus_6d300b6060024467', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[]', '[]', false, false, '2100-03-05 14:30:22.829321+00', '7a0614ce14b61078e0ade710b6fd841d', 'active', 5, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "default_method_id": "pm_65399379f245a325"}', '[]'),
	('in-inbox', 'In Inbox', 'cus_1bb1b8886b5ac21b', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@in-inbox.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, NULL, 'active', 0, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[]', false, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": null}', '[]'),
	('sending', 'Sending', 'cus_c475adf547a7cb15', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@sending.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'c9cfb0ef7cbe73733460b92e90e51184', 'past_due', 2, NULL, '[{"kind": "notice", "what": "SendGrid answered 503.", "quote": null, "since": "2100-03-05T15:27:42.661100Z", "tries": 4, "until": "2100-03-05T15:28:12.993529Z", "provider": "mail"}]', '{"action": "notice", "due_at": "2100-03-05T15:28:12.993529Z", "subject": "first_failure", "summary": "Day 0: first notice (postponed)"}', '2100-03-05 15:28:12.993529+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_4c32f6711923058b"}', '[]'),
	('in-outbox', 'In Outbox', 'cus_5ae25d6816e01563', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@in-outbox.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'f0da4f99647fae823df1ab141f0d3e60', 'past_due', 2, NULL, '[]', '{"action": "notice", "due_at": "2100-03-05T15:28:04.685296Z", "subject": "first_failure", "summary": "Day 0: first notice"}', '2100-03-05 15:28:04.685296+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": null}', '[]'),
	('replaced', 'Replaced', 'cus_32db9455bcc5df22', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@replaced.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, 'f9ba1b79f007f76c372d67d7b2c823b5', 'past_due', 3, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T14:27:41.559866Z", "subject": "2100-03-06T14:27:41.559866+00:00", "summary": "Day 1: retry"}', '2100-03-06 14:27:41.559866+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_63069888f7e3eb19"}', '[]'),
	('unreachable', 'Unreachable', 'cus_4baaba0460bbdad4', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@unreachable.example", "active": true, "may_pay": null}]', '["owner@unreachable.example"]', false, false, NULL, 'cbaf626d8af8d7c937c15b0ed34a89fa', 'past_due', 4, NULL, '[]', '{"action": "retry", "due_at": "2100-03-06T14:26:51.208792Z", "subject": "2100-03-06T14:26:51.208792+00:00", "summary": "Day 1: retry"}', '2100-03-06 14:26:51.208792+00', DEFAULT, NULL, false, '[{"id": "unreachable:unreachable", "kind": "unreachable", "text": "Nobody who may pay can be reached, so the team is not warned.", "since": "2100-03-05T14:27:01.239207Z", "amount": 4900, "currency": "usd", "invoice_ids": []}]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_50616a9b7d111183"}', '[]'),
	('cancelled', 'Cancelled', 'cus_247e8f22ee4c4305', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@cancelled.example", "active": true, "may_pay": null}]', '[]', true, false, NULL, '2c571b55c83f3623bf4b5e2d40e5ca1b', 'cancelled', 7, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, '[{"id": "unused:in_01581422c07aeb57", "kind": "unused", "text": "The team did not have the time billed by invoice INV-0029, so $49.00 is not collected.", "since": "2100-03-05T14:29:22.428836Z", "amount": 4900, "currency": "usd", "invoice_ids": ["in_01581422c07aeb57"]}]', true, NULL, NULL, '[{"since": "2100-03-05T14:29:22.537250Z", "until": null}]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_a3aa6206987e9f27"}', '[]'),
	('waiving', 'Waiving', 'cus_21d6584e8b9a9070', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "name": null, "role": "owner", "email": "owner@waiving.example", "active": true, "may_pay": null}]', '[]', false, false, NULL, '7e01213ad5fe3170bc0f0381ddb8a0fc', 'active', 4, NULL, '[{"kind": "review", "what": "Stripe had an error (503).", "quote": "Stripe said: “The sandbox was told to fail.” Request: req_sandbox0000462.", "since": "2100-03-05T15:27:44.673707Z", "tries": 4, "until": "2100-03-05T15:28:14.783453Z", "provider": "stripe"}]', '{"action": "settle_invoice", "due_at": "2100-03-05T15:28:14.783453Z", "subject": "in_4a0683b7e183e69f", "summary": "Day 0: waive invoice INV-0015 (postponed)"}', '2100-03-05 15:28:14.783453+00', DEFAULT, NULL, false, '[]', true, NULL, NULL, '[]', '{}', '[]', NULL, NULL, NULL, NULL, '{"setback": null, "new_default": null, "edited_methods": {}, "spared_methods": {}, "charges_to_read": [], "disputed_methods": {}, "default_method_id": "pm_c9454c85caae2e60"}', '[]');
INSERT INTO public.timeline VALUES
	(NULL, NULL, '2100-03-01 09:00:03.242328+00', 'card_expiring', 'A card expires before the renewal of 2100-04-05 09:00 UTC.', 'dunning', NULL, NULL, 'expiring', '{}', false, NULL, 1),
	('8f8d364386256685f3da2c019a4662f3', 'in_7e680f0662896426', '2100-03-01 09:00:03.263718+00', 'case_opened', 'Invoice INV-0002 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:00 UTC.', 'dunning', NULL, NULL, 'restricted', '{}', false, 'evt_bd7ce1b3c1c35420', 2),
	('8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-01 09:00:03.263718+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'restricted', '{"state": "past_due", "previous": "active"}', false, 'evt_bd7ce1b3c1c35420', 3),
	('8f8d364386256685f3da2c019a4662f3', 'in_7e680f0662896426', '2100-03-01 09:00:03.477451+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'restricted', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_bd7ce1b3c1c35420', 4),
	('8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-01 09:00:03.659584+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "first_failure", "message_id": "826e626a319a5fd312a087d2ecccff0c"}', false, 'evt_bd7ce1b3c1c35420', 5),
	(NULL, NULL, '2100-03-01 09:00:03.703603+00', 'notice_sent', 'Sent the warning of an expiring card.', 'dunning', NULL, 'member:owner', 'expiring', '{"notice": "card_expiring", "message_id": "0024f75ed62556b72a6453180b6c6053"}', false, 'evt_ceca69980c08feb7', 6),
	('12cd21653617a9ba2ec8f69f91796d58', 'in_fe000ba9c027e556', '2100-03-01 09:00:23.422961+00', 'case_opened', 'Invoice INV-0003 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:00 UTC.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_ea928b11d6ee84e7', 7),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-01 09:00:23.422961+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'renewed', '{"state": "past_due", "previous": "active"}', false, 'evt_ea928b11d6ee84e7', 8),
	('12cd21653617a9ba2ec8f69f91796d58', 'in_fe000ba9c027e556', '2100-03-01 09:00:23.507579+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'renewed', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_ea928b11d6ee84e7', 9),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-01 09:00:23.538641+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "first_failure", "message_id": "f3adf09546c057c5a70f570d23b4abe0"}', false, 'evt_ea928b11d6ee84e7', 10),
	('dac9aa78849ef2e3b7a02a31646097be', 'in_545c949900a6d212', '2100-03-01 09:00:43.540435+00', 'case_opened', 'Invoice INV-0004 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:00 UTC.', 'dunning', NULL, NULL, 'new-card', '{}', false, 'evt_e9e8964f720657e8', 11),
	('dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-01 09:00:43.540435+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'new-card', '{"state": "past_due", "previous": "active"}', false, 'evt_e9e8964f720657e8', 12),
	('dac9aa78849ef2e3b7a02a31646097be', 'in_545c949900a6d212', '2100-03-01 09:00:43.609208+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'new-card', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_e9e8964f720657e8', 13),
	('dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-01 09:00:43.641852+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "first_failure", "message_id": "59ed68c04b5c4ba3569f489700a586a9"}', false, 'evt_e9e8964f720657e8', 14),
	('785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', '2100-03-01 09:01:03.651771+00', 'case_opened', 'Invoice INV-0005 failed, with $49.00 to pay. Its grace ends 2100-03-04 09:01 UTC.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{}', false, 'evt_8fea2fe56d4d1318', 15),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-01 09:01:03.651771+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"state": "past_due", "previous": "active"}', false, 'evt_8fea2fe56d4d1318', 16),
	('785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', '2100-03-01 09:01:03.726411+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'cancelled-by-policy', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_8fea2fe56d4d1318', 17),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-01 09:01:03.757119+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "first_failure", "message_id": "bf8db4b38e04f2b07fefc99b9a8f47ee"}', false, 'evt_8fea2fe56d4d1318', 18),
	('82d883735fe141e4ee795c7a98b0b2b4', 'in_38772fb805671875', '2100-03-01 09:01:23.768447+00', 'case_opened', 'Invoice INV-0006 failed, with $49.00 to pay. Its grace ends 2100-03-04 09:01 UTC.', 'dunning', NULL, NULL, 'under-review', '{}', false, 'evt_ad9274eaccd60a6b', 19),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-01 09:01:23.768447+00', 'left_to_a_person', 'The policy will not cancel subscription sub_e6c69e36deb0d60b. An unpaid invoice is above `review_above`, or in a currency that it does not list.', 'dunning', NULL, NULL, 'under-review', '{}', false, 'evt_ad9274eaccd60a6b', 20),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-01 09:01:23.768447+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'under-review', '{"state": "past_due", "previous": "active"}', false, 'evt_ad9274eaccd60a6b', 21),
	('82d883735fe141e4ee795c7a98b0b2b4', 'in_38772fb805671875', '2100-03-01 09:01:23.839266+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'under-review', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_ad9274eaccd60a6b', 22),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-01 09:01:23.863755+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'under-review', '{"notice": "first_failure", "message_id": "543ea12a1af57e2e8e9f8c6f35536406"}', false, 'evt_ad9274eaccd60a6b', 23),
	('57d6b0cdf6bd1137669af0f3612afc98', 'in_2ea0a079a0a39ffe', '2100-03-01 09:01:43.888632+00', 'case_opened', 'Invoice INV-0007 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:01 UTC.', 'dunning', NULL, NULL, 'recovered', '{}', false, 'evt_234e5b147d32c639', 24),
	('57d6b0cdf6bd1137669af0f3612afc98', NULL, '2100-03-01 09:01:43.888632+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'recovered', '{"state": "past_due", "previous": "active"}', false, 'evt_234e5b147d32c639', 25),
	('57d6b0cdf6bd1137669af0f3612afc98', 'in_2ea0a079a0a39ffe', '2100-03-01 09:01:43.952005+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'recovered', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_234e5b147d32c639', 26),
	('57d6b0cdf6bd1137669af0f3612afc98', NULL, '2100-03-01 09:01:43.972246+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'recovered', '{"notice": "first_failure", "message_id": "80c8735265c56944af20e753031fb0bc"}', false, 'evt_234e5b147d32c639', 27),
	('f38f62b7e6740ae90ecea233c65f857a', 'in_acce667f6447dfef', '2100-03-01 09:02:04.003941+00', 'case_opened', 'Invoice INV-0008 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:02 UTC.', 'dunning', NULL, NULL, 'extended', '{}', false, 'evt_34771fc16a8bdb91', 28),
	('f38f62b7e6740ae90ecea233c65f857a', NULL, '2100-03-01 09:02:04.003941+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'extended', '{"state": "past_due", "previous": "active"}', false, 'evt_34771fc16a8bdb91', 29),
	('f38f62b7e6740ae90ecea233c65f857a', 'in_acce667f6447dfef', '2100-03-01 09:02:04.066605+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'extended', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_34771fc16a8bdb91', 30),
	('f38f62b7e6740ae90ecea233c65f857a', NULL, '2100-03-01 09:02:04.090796+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'extended', '{"notice": "first_failure", "message_id": "83ce52bf02e3c78b588d3fa6d268804a"}', false, 'evt_34771fc16a8bdb91', 31),
	('f38f62b7e6740ae90ecea233c65f857a', NULL, '2100-03-01 09:02:24.081567+00', 'grace_extended', 'Grace now ends 2100-03-09 23:59 UTC.', 'support', 'They asked.', NULL, 'extended', '{}', false, NULL, 32),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-02 09:01:09.75802+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "day_19", "message_id": "d3c2b10d70a9ab11091d11128837a5ad"}', false, 'evt_8fea2fe56d4d1318', 40),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-02 09:01:27.998252+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'under-review', '{"notice": "day_19", "message_id": "c9ab49351b15819f7d8ecc4c54a4bb03"}', false, 'evt_ad9274eaccd60a6b', 42),
	('f38f62b7e6740ae90ecea233c65f857a', 'in_acce667f6447dfef', '2100-03-02 09:02:05.218304+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'extended', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_34771fc16a8bdb91', 48),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-03 09:00:28.252773+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "day_19", "message_id": "80abaadcbff6013c7ff3508114b3575b"}', false, 'evt_ea928b11d6ee84e7', 53),
	('dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-03 09:00:46.701952+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "day_19", "message_id": "e815cced906daeac3cc101316777882b"}', false, 'evt_e9e8964f720657e8', 55),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-04 09:01:23.856799+00', 'restricted', 'Restricted the team, with $49.00 unpaid.', 'dunning', NULL, NULL, 'under-review', '{"unpaid": {"in_38772fb805671875": 4900}}', false, 'evt_ad9274eaccd60a6b', 75),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-04 09:01:23.856799+00', 'access_changed', 'Access went from past due to restricted.', 'dunning', NULL, NULL, 'under-review', '{"state": "restricted", "previous": "past_due"}', false, 'evt_ad9274eaccd60a6b', 76),
	('d68c43fec9091e96511ff79fa76a038a', 'in_670b300527d2fd6c', '2100-03-04 12:00:16.711782+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'warned', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_de747f74ac980830', 79),
	('f38f62b7e6740ae90ecea233c65f857a', 'in_acce667f6447dfef', '2100-03-05 09:02:05.215134+00', 'retry_skipped', 'Invoice INV-0008 was not charged: it is not a charge day.', 'dunning', NULL, NULL, 'extended', '{}', false, 'evt_34771fc16a8bdb91', 89),
	('a20b453056da228789bcbb25f38dcbc7', NULL, '2100-03-05 14:24:30.332992+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'answer-lost', '{"notice": "first_failure", "message_id": "4dd76d0f27d7a6eac8822284d070fdd9"}', false, 'evt_11f08ef1b829e1f1', 104),
	('f36af2f6107241be3b86ab95cafaf35e', 'in_4253d2e16fe21208', '2100-03-05 14:24:50.407355+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'request-lost', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_8d95fcfee584feff', 107),
	('d7f983988442e1c57c5eb1f17207ef6d', NULL, '2100-03-05 14:25:30.64046+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'cancelling', '{"notice": "first_failure", "message_id": "ca1dd3db53af16928f23480af6423a3e"}', false, 'evt_b286d060b9888cd9', 116),
	('191c5dd35d5d3ed957cfce248f351fa2', 'in_71f23467352e8d36', '2100-03-05 14:25:50.694059+00', 'case_opened', 'Invoice INV-0017 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:25 UTC.', 'dunning', NULL, NULL, 'workspace', '{}', false, 'evt_229586e70875642b', 117),
	('191c5dd35d5d3ed957cfce248f351fa2', NULL, '2100-03-05 14:25:50.694059+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'workspace', '{"state": "past_due", "previous": "active"}', false, 'evt_229586e70875642b', 118),
	('ae5f5fd3f3a165843f843512d9bebd34', 'in_02ffe1785b9f30b3', '2100-03-05 14:25:50.694086+00', 'case_opened', 'Invoice INV-0018 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:25 UTC.', 'dunning', NULL, NULL, 'paused', '{}', false, 'evt_19e67e16cf2d5d6f', 119),
	('ae5f5fd3f3a165843f843512d9bebd34', NULL, '2100-03-05 14:25:50.694086+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'paused', '{"state": "past_due", "previous": "active"}', false, 'evt_19e67e16cf2d5d6f', 120),
	('ae5f5fd3f3a165843f843512d9bebd34', 'in_02ffe1785b9f30b3', '2100-03-05 14:25:50.84235+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'paused', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_19e67e16cf2d5d6f', 122),
	('ae5f5fd3f3a165843f843512d9bebd34', NULL, '2100-03-05 14:25:50.869923+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'paused', '{"notice": "first_failure", "message_id": "27fe4c5576844b09d37d1226bd31c619"}', false, 'evt_19e67e16cf2d5d6f', 123),
	('ae5f5fd3f3a165843f843512d9bebd34', NULL, '2100-03-05 14:26:10.779838+00', 'paused', 'Paused until 2100-03-07 23:59 UTC.', 'support', 'They asked.', NULL, 'paused', '{}', false, NULL, 125),
	('62b5f392bb7e198e020e14585c9a98e5', 'in_f7d4375c18aa7086', '2100-03-05 14:26:10.901923+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'suspended', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_92a7d8eb9ff783f6', 129),
	('62b5f392bb7e198e020e14585c9a98e5', NULL, '2100-03-05 14:26:30.908583+00', 'suspended', 'Your application suspended the team.', 'host', NULL, NULL, 'suspended', '{}', false, NULL, 131),
	('62b5f392bb7e198e020e14585c9a98e5', NULL, '2100-03-05 14:26:30.908583+00', 'access_changed', 'Access went from past due to suspended.', 'dunning', NULL, NULL, 'suspended', '{"state": "suspended", "previous": "past_due"}', false, NULL, 132),
	('a6700e7b56040f65ca77e4596d97db59', 'in_f05bb4ad6c140706', '2100-03-05 14:26:31.027782+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'backup', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_b8ab4474a7e8d4d9', 137),
	('9021f2dbfbe4bef350d739d6e68d6954', NULL, '2100-03-05 14:26:51.153144+00', 'card_updated', 'A new bank debit is now the default.', 'member:owner', NULL, NULL, 'processing', '{}', false, NULL, 143),
	('0d5a1ef80ce2168b2409dfdaa12bc99a', 'in_380bb30c44b961d5', '2100-03-05 14:27:21.364055+00', 'case_opened', 'Invoice INV-0023 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:27 UTC.', 'dunning', NULL, NULL, 'in-checkout', '{}', false, 'evt_8212c0c5b5e46ead', 152),
	('0d5a1ef80ce2168b2409dfdaa12bc99a', NULL, '2100-03-05 14:27:21.364055+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'in-checkout', '{"state": "past_due", "previous": "active"}', false, 'evt_8212c0c5b5e46ead', 153),
	('0d5a1ef80ce2168b2409dfdaa12bc99a', 'in_380bb30c44b961d5', '2100-03-05 14:27:21.434789+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'in-checkout', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_8212c0c5b5e46ead', 154),
	('f9ba1b79f007f76c372d67d7b2c823b5', NULL, '2100-03-05 14:27:41.648204+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'replaced', '{"notice": "first_failure", "message_id": "f95d72dcc663cb9bc6da1d8b43af5c58"}', false, 'evt_30c3365e3accbff1', 160),
	('f9ba1b79f007f76c372d67d7b2c823b5', 'in_e30034cb5b84f53b', '2100-03-05 14:28:01.74961+00', 'invoice_voided', 'Invoice INV-0024 was voided.', 'stripe', NULL, NULL, 'replaced', '{}', false, NULL, 162),
	('7ac09203ae9043e5d9c85a6f9195f08c', 'in_bac182f24fffeee7', '2100-03-05 14:28:01.846564+00', 'case_opened', 'Invoice INV-0026 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:28 UTC.', 'dunning', NULL, NULL, 'retried', '{}', false, 'evt_9ee39a09cb47decf', 164),
	('a925130d8798fd8f24084f8854c3ee08', 'in_92b666039f21e322', '2100-03-02 09:00:00.041664+00', 'case_opened', 'Invoice INV-0001 is overdue, with $49.00 to pay.', 'dunning', NULL, NULL, 'overdue', '{}', false, 'evt_4853d5ba17c2a9eb', 33),
	('a925130d8798fd8f24084f8854c3ee08', 'in_92b666039f21e322', '2100-03-02 09:00:00.041664+00', 'invoice_overdue', 'Invoice INV-0001 costs no access: it is on net terms.', 'dunning', NULL, NULL, 'overdue', '{}', false, 'evt_4853d5ba17c2a9eb', 34),
	('a925130d8798fd8f24084f8854c3ee08', NULL, '2100-03-02 09:00:00.041664+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'overdue', '{"state": "past_due", "previous": "active"}', false, 'evt_4853d5ba17c2a9eb', 35),
	('8f8d364386256685f3da2c019a4662f3', 'in_7e680f0662896426', '2100-03-02 09:00:09.563602+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'restricted', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_bd7ce1b3c1c35420', 36),
	('dac9aa78849ef2e3b7a02a31646097be', 'in_545c949900a6d212', '2100-03-02 09:00:46.631226+00', 'retry_skipped', 'Invoice INV-0004 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'new-card', '{}', false, 'evt_e9e8964f720657e8', 38),
	('a925130d8798fd8f24084f8854c3ee08', NULL, '2100-03-03 09:00:00.075553+00', 'notice_sent', 'Sent the reminder of an overdue invoice.', 'dunning', NULL, 'member:owner', 'overdue', '{"notice": "overdue", "message_id": "ceb0e44294ca48a7b3456805d0a2497c"}', false, 'evt_4853d5ba17c2a9eb', 49),
	('8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-03 09:00:09.603666+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "day_19", "message_id": "780b019993ee2bca3fe919c929fdc951"}', false, 'evt_bd7ce1b3c1c35420', 51),
	('d68c43fec9091e96511ff79fa76a038a', 'in_670b300527d2fd6c', '2100-03-03 12:00:10.088404+00', 'case_opened', 'Invoice INV-0009 failed, with $49.00 to pay. Its grace ends 2100-03-07 12:00 UTC.', 'dunning', NULL, NULL, 'warned', '{}', false, 'evt_de747f74ac980830', 59),
	('d68c43fec9091e96511ff79fa76a038a', NULL, '2100-03-03 12:00:10.088404+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'warned', '{"state": "past_due", "previous": "active"}', false, 'evt_de747f74ac980830', 60),
	('8f8d364386256685f3da2c019a4662f3', 'in_7e680f0662896426', '2100-03-04 09:00:09.548887+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'restricted', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_bd7ce1b3c1c35420', 63),
	('dac9aa78849ef2e3b7a02a31646097be', 'in_545c949900a6d212', '2100-03-04 09:00:46.638385+00', 'retry_skipped', 'Invoice INV-0004 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'new-card', '{}', false, 'evt_e9e8964f720657e8', 65),
	('f38f62b7e6740ae90ecea233c65f857a', 'in_acce667f6447dfef', '2100-03-04 09:02:05.216949+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'extended', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_34771fc16a8bdb91', 78),
	('dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-05 09:00:43.651509+00', 'notice_sent', 'Sent the notice of lost access.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "restricted", "message_id": "86b05248f3d415c70994b694d07b6c55"}', false, 'evt_e9e8964f720657e8', 88),
	('d68c43fec9091e96511ff79fa76a038a', NULL, '2100-03-05 12:00:16.76591+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'warned', '{"notice": "day_19", "message_id": "04aec395bf11dd0d4886e257f4b7d7f5"}', false, 'evt_de747f74ac980830', 91),
	('dac9aa78849ef2e3b7a02a31646097be', 'in_545c949900a6d212', '2100-03-05 14:24:10.352648+00', 'attempt_declined', 'A payment of $49.00 by card failed: do not honor.', 'dunning', NULL, NULL, 'new-card', '{"cause": "new_card", "amount": 4900, "currency": "usd", "decline_code": "do_not_honor"}', false, 'evt_071b752215d5be3b', 99),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-05 14:24:10.38897+00', 'notice_sent', 'Sent the notice of lost access.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "restricted", "message_id": "b067bc90a0f550a1a4ba836d85b0d682"}', false, 'evt_1f2c9ddaec73f6ee', 100),
	('a20b453056da228789bcbb25f38dcbc7', 'in_65c4a5b0dfc69650', '2100-03-05 14:24:30.23102+00', 'case_opened', 'Invoice INV-0013 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:24 UTC.', 'dunning', NULL, NULL, 'answer-lost', '{}', false, 'evt_11f08ef1b829e1f1', 101),
	('a20b453056da228789bcbb25f38dcbc7', NULL, '2100-03-05 14:24:30.23102+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'answer-lost', '{"state": "past_due", "previous": "active"}', false, 'evt_11f08ef1b829e1f1', 102),
	('f36af2f6107241be3b86ab95cafaf35e', 'in_4253d2e16fe21208', '2100-03-05 14:24:50.344366+00', 'case_opened', 'Invoice INV-0014 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:24 UTC.', 'dunning', NULL, NULL, 'request-lost', '{}', false, 'evt_8d95fcfee584feff', 105),
	('f36af2f6107241be3b86ab95cafaf35e', NULL, '2100-03-05 14:24:50.344366+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'request-lost', '{"state": "past_due", "previous": "active"}', false, 'evt_8d95fcfee584feff', 106),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', NULL, '2100-03-05 14:25:10.532299+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'waiving', '{"notice": "first_failure", "message_id": "da92ae805ddd7a29fad5c7da566d725d"}', false, 'evt_ddb08009ac4f6704', 112),
	('191c5dd35d5d3ed957cfce248f351fa2', NULL, '2100-03-05 14:25:50.934273+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'workspace', '{"notice": "first_failure", "message_id": "19539e289b654d6c63d736cbe94eb5b7"}', false, 'evt_229586e70875642b', 124),
	('62b5f392bb7e198e020e14585c9a98e5', 'in_f7d4375c18aa7086', '2100-03-05 14:26:10.81911+00', 'case_opened', 'Invoice INV-0019 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:26 UTC.', 'dunning', NULL, NULL, 'suspended', '{}', false, 'evt_92a7d8eb9ff783f6', 126),
	('62b5f392bb7e198e020e14585c9a98e5', NULL, '2100-03-05 14:26:10.81911+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'suspended', '{"state": "past_due", "previous": "active"}', false, 'evt_92a7d8eb9ff783f6', 127),
	('62b5f392bb7e198e020e14585c9a98e5', 'in_f7d4375c18aa7086', '2100-03-05 14:26:31.076516+00', 'taken_over', 'Turned Stripe''s own retries off for invoice INV-0019.', 'dunning', NULL, NULL, 'suspended', '{}', false, 'evt_92a7d8eb9ff783f6', 139),
	('cbaf626d8af8d7c937c15b0ed34a89fa', NULL, '2100-03-05 14:26:51.348719+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'unreachable', '{"notice": "first_failure", "message_id": "18539026a26a7d3dfeb45e7e130acfb8"}', false, 'evt_104440043756f72a', 148),
	('cbaf626d8af8d7c937c15b0ed34a89fa', NULL, '2100-03-05 14:27:01.239207+00', 'notice_bounced', 'The first notice bounced.', 'dunning', NULL, 'member:owner', 'unreachable', '{"notice": "first_failure", "message_id": "18539026a26a7d3dfeb45e7e130acfb8"}', false, 'sendgrid:msg_d7774be69a2d7c757bbd25_d258fd8d', 149),
	('cbaf626d8af8d7c937c15b0ed34a89fa', NULL, '2100-03-05 14:27:01.239207+00', 'team_unreachable', 'Nobody who may pay can be reached.', 'dunning', NULL, NULL, 'unreachable', '{}', false, 'sendgrid:msg_d7774be69a2d7c757bbd25_d258fd8d', 150),
	(NULL, NULL, '2100-03-05 14:27:01.356227+00', 'notice_sent', 'Sent the email to support.', 'dunning', NULL, 'support', 'unreachable', '{"notice": "undelivered", "message_id": "60c5d9c9f1b48caaf3521f71bd416a67"}', false, 'sendgrid:msg_d7774be69a2d7c757bbd25_d258fd8d', 151),
	('0d5a1ef80ce2168b2409dfdaa12bc99a', NULL, '2100-03-05 14:27:21.460438+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'in-checkout', '{"notice": "first_failure", "message_id": "cb5437e1f1d170922f81544365abe7e9"}', false, 'evt_8212c0c5b5e46ead', 155),
	('f9ba1b79f007f76c372d67d7b2c823b5', 'in_e30034cb5b84f53b', '2100-03-05 14:27:41.559866+00', 'case_opened', 'Invoice INV-0024 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:27 UTC.', 'dunning', NULL, NULL, 'replaced', '{}', false, 'evt_30c3365e3accbff1', 156),
	('12cd21653617a9ba2ec8f69f91796d58', 'in_fe000ba9c027e556', '2100-03-02 09:00:28.192802+00', 'retry_skipped', 'Invoice INV-0003 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_ea928b11d6ee84e7', 37),
	('785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', '2100-03-02 09:01:09.692687+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_8fea2fe56d4d1318', 39),
	('82d883735fe141e4ee795c7a98b0b2b4', 'in_38772fb805671875', '2100-03-02 09:01:27.932796+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'under-review', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_ad9274eaccd60a6b', 41),
	('57d6b0cdf6bd1137669af0f3612afc98', 'in_2ea0a079a0a39ffe', '2100-03-02 09:01:48.831408+00', 'attempt_paid', 'Collected $49.00 by card.', 'dunning', NULL, NULL, 'recovered', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": null}', false, 'evt_234e5b147d32c639', 43),
	('57d6b0cdf6bd1137669af0f3612afc98', 'in_2ea0a079a0a39ffe', '2100-03-02 09:01:48.831408+00', 'invoice_paid', 'Invoice INV-0007 was paid: $49.00.', 'stripe', NULL, NULL, 'recovered', '{}', false, 'evt_234e5b147d32c639', 44),
	('57d6b0cdf6bd1137669af0f3612afc98', NULL, '2100-03-02 09:01:48.831408+00', 'case_closed', 'The case is closed: recovered.', 'dunning', NULL, NULL, 'recovered', '{"outcome": "recovered"}', false, 'evt_234e5b147d32c639', 45),
	('57d6b0cdf6bd1137669af0f3612afc98', NULL, '2100-03-02 09:01:48.831408+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'recovered', '{"state": "active", "previous": "past_due"}', false, 'evt_234e5b147d32c639', 46),
	('57d6b0cdf6bd1137669af0f3612afc98', NULL, '2100-03-02 09:01:48.890411+00', 'notice_sent', 'Sent the all-clear.', 'dunning', NULL, 'member:owner', 'recovered', '{"notice": "recovered", "message_id": "e8789adbb57b71aeb53e6395d2712111"}', false, 'evt_234e5b147d32c639', 47),
	('8f8d364386256685f3da2c019a4662f3', 'in_7e680f0662896426', '2100-03-03 09:00:09.540353+00', 'retry_skipped', 'Invoice INV-0002 was not charged: it is not a charge day.', 'dunning', NULL, NULL, 'restricted', '{}', false, 'evt_bd7ce1b3c1c35420', 50),
	('785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', '2100-03-03 09:01:09.697361+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_8fea2fe56d4d1318', 56),
	('82d883735fe141e4ee795c7a98b0b2b4', 'in_38772fb805671875', '2100-03-03 09:01:27.947232+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'under-review', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_ad9274eaccd60a6b', 57),
	('d68c43fec9091e96511ff79fa76a038a', NULL, '2100-03-03 12:00:10.186672+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'warned', '{"notice": "first_failure", "message_id": "2d42bded856e0beb847ef12ddbda7602"}', false, 'evt_de747f74ac980830', 62),
	('12cd21653617a9ba2ec8f69f91796d58', 'in_fe000ba9c027e556', '2100-03-04 09:00:28.191833+00', 'retry_skipped', 'Invoice INV-0003 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_ea928b11d6ee84e7', 64),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-04 09:01:03.755422+00', 'subscription_ended', 'Subscription sub_c9c8dd959459eb8f ended.', 'stripe', NULL, NULL, 'cancelled-by-policy', '{}', false, 'evt_8fea2fe56d4d1318', 68),
	('785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', '2100-03-04 09:01:03.755422+00', 'invoice_unused', 'Invoice INV-0005 is not collected: the team did not have the time that it bills for.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{}', false, 'evt_8fea2fe56d4d1318', 69),
	('785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', '2100-03-04 09:01:03.755422+00', 'invoice_not_chased', 'Invoice INV-0005 is not chased: its subscription has ended.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"why": "subscription_ended"}', false, 'evt_8fea2fe56d4d1318', 70),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-04 09:01:03.755422+00', 'case_closed', 'The case is closed: cancelled.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"outcome": "cancelled"}', false, 'evt_8fea2fe56d4d1318', 71),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-04 09:01:03.755422+00', 'access_changed', 'Access went from restricted to cancelled.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"state": "cancelled", "previous": "restricted"}', false, 'evt_8fea2fe56d4d1318', 72),
	('785e959d94a4f90372fdd5fa77477d72', 'in_8eb6733bff03d0de', '2100-03-04 09:01:03.877403+00', 'taken_over', 'Turned Stripe''s own retries off for invoice INV-0005.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{}', false, 'evt_8fea2fe56d4d1318', 73),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-04 09:01:03.935665+00', 'notice_sent', 'Sent the notice of lost access.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "restricted", "message_id": "3756259517dbd18b3b7a3c33de877159"}', false, 'evt_8fea2fe56d4d1318', 74),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-04 09:01:23.932082+00', 'notice_sent', 'Sent the notice of lost access.', 'dunning', NULL, 'member:owner', 'under-review', '{"notice": "restricted", "message_id": "9a5c7e63baf2a6904e04cda7e6823a84"}', false, 'evt_ad9274eaccd60a6b', 77),
	('8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-05 09:00:03.390057+00', 'notice_sent', 'Sent the notice of lost access.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "restricted", "message_id": "02ad2e6f6fb50261feb9e431435462e6"}', false, 'evt_bd7ce1b3c1c35420', 82),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-05 09:00:23.545271+00', 'notice_sent', 'Sent the notice of lost access.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "restricted", "message_id": "992b4bee701cd11277e3f6866219431d"}', false, 'evt_ea928b11d6ee84e7', 85),
	('dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-05 09:00:43.589502+00', 'restricted', 'Restricted the team, with $49.00 unpaid.', 'dunning', NULL, NULL, 'new-card', '{"unpaid": {"in_545c949900a6d212": 4900}}', false, 'evt_e9e8964f720657e8', 86),
	('dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-05 09:00:43.589502+00', 'access_changed', 'Access went from past due to restricted.', 'dunning', NULL, NULL, 'new-card', '{"state": "restricted", "previous": "past_due"}', false, 'evt_e9e8964f720657e8', 87),
	('12cd21653617a9ba2ec8f69f91796d58', 'in_9c30ddc6a19a6cef', '2100-03-05 14:24:10.110934+00', 'invoice_joined', 'Invoice INV-0010 failed, with $49.00 to pay. It joins the open case.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_1f2c9ddaec73f6ee', 92),
	(NULL, 'in_e9ad132bf3348fba', '2100-03-05 14:24:10.110965+00', 'invoice_paid', 'Invoice INV-0011 was paid: $49.00.', 'stripe', NULL, NULL, 'no-case', '{}', false, 'evt_e1ebe03886c032ab', 93),
	('7d4c142ae725e7365b6beb549b10d636', 'in_1dc5db2f47403543', '2100-03-05 14:24:10.11097+00', 'case_opened', 'Invoice INV-0012 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:24 UTC.', 'dunning', NULL, NULL, 'early', '{}', false, 'evt_105ea68fbf3e4f62', 94),
	('7d4c142ae725e7365b6beb549b10d636', NULL, '2100-03-05 14:24:10.11097+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'early', '{"state": "past_due", "previous": "active"}', false, 'evt_105ea68fbf3e4f62', 95),
	('12cd21653617a9ba2ec8f69f91796d58', 'in_9c30ddc6a19a6cef', '2100-03-05 14:24:10.241645+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'renewed', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_1f2c9ddaec73f6ee', 96),
	('f36af2f6107241be3b86ab95cafaf35e', NULL, '2100-03-05 14:24:50.438406+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'request-lost', '{"notice": "first_failure", "message_id": "f2d469bf392d98d4eb6a6fa64fba611a"}', false, 'evt_8d95fcfee584feff', 108),
	('12cd21653617a9ba2ec8f69f91796d58', 'in_fe000ba9c027e556', '2100-03-03 09:00:28.194268+00', 'retry_skipped', 'Invoice INV-0003 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_ea928b11d6ee84e7', 52),
	('dac9aa78849ef2e3b7a02a31646097be', 'in_545c949900a6d212', '2100-03-03 09:00:46.633326+00', 'retry_skipped', 'Invoice INV-0004 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'new-card', '{}', false, 'evt_e9e8964f720657e8', 54),
	('f38f62b7e6740ae90ecea233c65f857a', 'in_acce667f6447dfef', '2100-03-03 09:02:05.20928+00', 'retry_skipped', 'Invoice INV-0008 was not charged: it is not a charge day.', 'dunning', NULL, NULL, 'extended', '{}', false, 'evt_34771fc16a8bdb91', 58),
	('d68c43fec9091e96511ff79fa76a038a', 'in_670b300527d2fd6c', '2100-03-03 12:00:10.160349+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'warned', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_de747f74ac980830', 61),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-04 09:01:03.727151+00', 'restricted', 'Restricted the team, with $49.00 unpaid.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"unpaid": {"in_8eb6733bff03d0de": 4900}}', false, 'evt_8fea2fe56d4d1318', 66),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-04 09:01:03.727151+00', 'access_changed', 'Access went from past due to restricted.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"state": "restricted", "previous": "past_due"}', false, 'evt_8fea2fe56d4d1318', 67),
	('8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-05 09:00:03.319197+00', 'restricted', 'Restricted the team, with $49.00 unpaid.', 'dunning', NULL, NULL, 'restricted', '{"unpaid": {"in_7e680f0662896426": 4900}}', false, 'evt_bd7ce1b3c1c35420', 80),
	('8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-05 09:00:03.319197+00', 'access_changed', 'Access went from past due to restricted.', 'dunning', NULL, NULL, 'restricted', '{"state": "restricted", "previous": "past_due"}', false, 'evt_bd7ce1b3c1c35420', 81),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-05 09:00:23.46957+00', 'restricted', 'Restricted the team, with $49.00 unpaid.', 'dunning', NULL, NULL, 'renewed', '{"unpaid": {"in_fe000ba9c027e556": 4900}}', false, 'evt_ea928b11d6ee84e7', 83),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-05 09:00:23.46957+00', 'access_changed', 'Access went from past due to restricted.', 'dunning', NULL, NULL, 'renewed', '{"state": "restricted", "previous": "past_due"}', false, 'evt_ea928b11d6ee84e7', 84),
	('d68c43fec9091e96511ff79fa76a038a', 'in_670b300527d2fd6c', '2100-03-05 12:00:16.702058+00', 'retry_skipped', 'Invoice INV-0009 was not charged: it is not a charge day.', 'dunning', NULL, NULL, 'warned', '{}', false, 'evt_de747f74ac980830', 90),
	('7d4c142ae725e7365b6beb549b10d636', 'in_1dc5db2f47403543', '2100-03-05 14:24:10.260744+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'early', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_105ea68fbf3e4f62', 97),
	('7d4c142ae725e7365b6beb549b10d636', NULL, '2100-03-05 14:24:10.296523+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'early', '{"notice": "first_failure", "message_id": "ac1953338f5d288d23d9eb738dc21830"}', false, 'evt_105ea68fbf3e4f62', 98),
	('a20b453056da228789bcbb25f38dcbc7', 'in_65c4a5b0dfc69650', '2100-03-05 14:24:30.302598+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'answer-lost', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_11f08ef1b829e1f1', 103),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', 'in_4a0683b7e183e69f', '2100-03-05 14:25:10.441726+00', 'case_opened', 'Invoice INV-0015 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:25 UTC.', 'dunning', NULL, NULL, 'waiving', '{}', false, 'evt_ddb08009ac4f6704', 109),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', NULL, '2100-03-05 14:25:10.441726+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'waiving', '{"state": "past_due", "previous": "active"}', false, 'evt_ddb08009ac4f6704', 110),
	('d7f983988442e1c57c5eb1f17207ef6d', 'in_7cda480488b0a12a', '2100-03-05 14:25:30.611888+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'cancelling', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_b286d060b9888cd9', 115),
	('191c5dd35d5d3ed957cfce248f351fa2', 'in_71f23467352e8d36', '2100-03-05 14:25:50.830126+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'workspace', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, NULL, 121),
	('62b5f392bb7e198e020e14585c9a98e5', NULL, '2100-03-05 14:26:10.928322+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'suspended', '{"notice": "first_failure", "message_id": "3d4011da9532ab40a179148fca430d75"}', false, 'evt_92a7d8eb9ff783f6', 130),
	('cbaf626d8af8d7c937c15b0ed34a89fa', 'in_a0fc95f0bbf8a449', '2100-03-05 14:26:51.208792+00', 'case_opened', 'Invoice INV-0022 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:26 UTC.', 'dunning', NULL, NULL, 'unreachable', '{}', false, 'evt_104440043756f72a', 145),
	('cbaf626d8af8d7c937c15b0ed34a89fa', NULL, '2100-03-05 14:26:51.208792+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'unreachable', '{"state": "past_due", "previous": "active"}', false, 'evt_104440043756f72a', 146),
	('f9ba1b79f007f76c372d67d7b2c823b5', 'in_e30034cb5b84f53b', '2100-03-05 14:27:41.617739+00', 'invoice_unpayable', 'Stripe takes no more attempts on invoice INV-0024. The next payment replaces it.', 'dunning', NULL, NULL, 'replaced', '{}', false, 'evt_30c3365e3accbff1', 158),
	('f9ba1b79f007f76c372d67d7b2c823b5', 'in_e30034cb5b84f53b', '2100-03-05 14:27:41.617739+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'replaced', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_30c3365e3accbff1', 159),
	('7ac09203ae9043e5d9c85a6f9195f08c', 'in_bac182f24fffeee7', '2100-03-05 14:28:01.941069+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'retried', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_9ee39a09cb47decf', 166),
	('8d356a797fdbc3bdca14998381cef822', 'in_0250bfad7e1d1292', '2100-03-05 14:28:42.243996+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'voided', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_c32bac60235e2cd8', 179),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', 'in_01581422c07aeb57', '2100-03-05 14:29:02.361986+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'cancelled', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_896bcc589400808d', 187),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', NULL, '2100-03-05 14:29:22.53725+00', 'access_changed', 'Access went from active to cancelled.', 'dunning', NULL, NULL, 'cancelled', '{"state": "cancelled", "previous": "active"}', false, 'evt_4f9a9edbac5d71f4', 197),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', 'in_01581422c07aeb57', '2100-03-05 14:29:22.624164+00', 'taken_over', 'Turned Stripe''s own retries off for invoice INV-0029.', 'dunning', NULL, NULL, 'cancelled', '{}', false, 'evt_4f9a9edbac5d71f4', 200),
	('1065f3e01849517515f4dff1c0381c13', 'in_691c9cdebf9e58d1', '2100-03-05 14:29:42.725168+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'transfer', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_e1e4edeff380ed84', 208),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', 'in_4a0683b7e183e69f', '2100-03-05 14:25:10.507207+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'waiving', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_ddb08009ac4f6704', 111),
	('d7f983988442e1c57c5eb1f17207ef6d', 'in_7cda480488b0a12a', '2100-03-05 14:25:30.541014+00', 'case_opened', 'Invoice INV-0016 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:25 UTC.', 'dunning', NULL, NULL, 'cancelling', '{}', false, 'evt_b286d060b9888cd9', 113),
	('d7f983988442e1c57c5eb1f17207ef6d', NULL, '2100-03-05 14:25:30.541014+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'cancelling', '{"state": "past_due", "previous": "active"}', false, 'evt_b286d060b9888cd9', 114),
	('ae5f5fd3f3a165843f843512d9bebd34', 'in_02ffe1785b9f30b3', '2100-03-05 14:26:10.88538+00', 'taken_over', 'Turned Stripe''s own retries off for invoice INV-0018.', 'dunning', NULL, NULL, 'paused', '{}', false, 'evt_19e67e16cf2d5d6f', 128),
	('a6700e7b56040f65ca77e4596d97db59', 'in_f05bb4ad6c140706', '2100-03-05 14:26:30.988823+00', 'case_opened', 'Invoice INV-0020 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:26 UTC.', 'dunning', NULL, NULL, 'backup', '{}', false, 'evt_b8ab4474a7e8d4d9', 133),
	('a6700e7b56040f65ca77e4596d97db59', NULL, '2100-03-05 14:26:30.988823+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'backup', '{"state": "past_due", "previous": "active"}', false, 'evt_b8ab4474a7e8d4d9', 134),
	('9021f2dbfbe4bef350d739d6e68d6954', 'in_1d7bff203fdff090', '2100-03-05 14:26:30.988852+00', 'case_opened', 'Invoice INV-0021 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:26 UTC.', 'dunning', NULL, NULL, 'processing', '{}', false, 'evt_9c450dc1cb3e36bb', 135),
	('9021f2dbfbe4bef350d739d6e68d6954', NULL, '2100-03-05 14:26:30.988852+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'processing', '{"state": "past_due", "previous": "active"}', false, 'evt_9c450dc1cb3e36bb', 136),
	('a6700e7b56040f65ca77e4596d97db59', 'in_f05bb4ad6c140706', '2100-03-05 14:26:31.055133+00', 'taken_over', 'Turned Stripe''s own retries off for invoice INV-0020.', 'dunning', NULL, NULL, 'backup', '{}', false, 'evt_b8ab4474a7e8d4d9', 138),
	('9021f2dbfbe4bef350d739d6e68d6954', 'in_1d7bff203fdff090', '2100-03-05 14:26:31.119847+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'processing', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_9c450dc1cb3e36bb', 140),
	('9021f2dbfbe4bef350d739d6e68d6954', NULL, '2100-03-05 14:26:31.156472+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'processing', '{"notice": "first_failure", "message_id": "af4d0cc74b0bf4699bb6850fd8a5ad77"}', false, 'evt_9c450dc1cb3e36bb', 141),
	('a6700e7b56040f65ca77e4596d97db59', NULL, '2100-03-05 14:26:31.174688+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'backup', '{"notice": "first_failure", "message_id": "7c90d7d5d5b46d6139212d4c246fdafb"}', false, 'evt_b8ab4474a7e8d4d9', 142),
	('9021f2dbfbe4bef350d739d6e68d6954', 'in_1d7bff203fdff090', '2100-03-05 14:26:51.169411+00', 'attempt_processing', 'A payment of $49.00 by bank debit is processing.', 'member:owner', NULL, NULL, 'processing', '{"cause": "new_card", "amount": 4900, "currency": "usd", "decline_code": null}', false, NULL, 144),
	('cbaf626d8af8d7c937c15b0ed34a89fa', 'in_a0fc95f0bbf8a449', '2100-03-05 14:26:51.293421+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'unreachable', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_104440043756f72a', 147),
	('f9ba1b79f007f76c372d67d7b2c823b5', 'in_c369dc2fd305125a', '2100-03-05 14:28:01.728892+00', 'invoice_replaced', 'Invoice INV-0025 replaces INV-0024, which Stripe had locked.', 'dunning', NULL, NULL, 'replaced', '{}', false, NULL, 161),
	('f9ba1b79f007f76c372d67d7b2c823b5', 'in_c369dc2fd305125a', '2100-03-05 14:28:01.793478+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'member:owner', NULL, NULL, 'replaced', '{"cause": "owner", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, NULL, 163),
	('7ac09203ae9043e5d9c85a6f9195f08c', NULL, '2100-03-05 14:28:01.965317+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'retried', '{"notice": "first_failure", "message_id": "fc5d001e3fc184184527d2358176008f"}', false, 'evt_9ee39a09cb47decf', 167),
	('7ac09203ae9043e5d9c85a6f9195f08c', NULL, '2100-03-05 14:28:21.936845+00', 'retry_asked', 'Asked for a retry now.', 'dunning (operator)', 'They asked.', NULL, 'retried', '{}', false, NULL, 168),
	('7ac09203ae9043e5d9c85a6f9195f08c', 'in_bac182f24fffeee7', '2100-03-05 14:28:21.971583+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning (operator)', NULL, NULL, 'retried', '{"cause": "operator", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, NULL, 169),
	('70f57b03e74b3129f024a21d6a6654ed', 'in_6ce02113ebc13b8c', '2100-03-05 14:28:22.025821+00', 'case_opened', 'Invoice INV-0027 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:28 UTC.', 'dunning', NULL, NULL, 'paid-in-stripe', '{}', false, 'evt_ab90b8752f29a9ec', 170),
	('70f57b03e74b3129f024a21d6a6654ed', NULL, '2100-03-05 14:28:22.025821+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'paid-in-stripe', '{"state": "past_due", "previous": "active"}', false, 'evt_ab90b8752f29a9ec', 171),
	('70f57b03e74b3129f024a21d6a6654ed', NULL, '2100-03-05 14:28:42.341068+00', 'notice_sent', 'Sent the all-clear.', 'dunning', NULL, 'member:owner', 'paid-in-stripe', '{"notice": "recovered", "message_id": "cedfcd3e5c60e6d101fddf3a829879c0"}', false, 'evt_1e610fcf22a40007', 181),
	('afb73509f784143290de175cf67defcc', 'in_2807a7ffa98557ff', '2100-03-05 14:29:22.566732+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'written-off', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_c076530824c48f07', 198),
	('afb73509f784143290de175cf67defcc', NULL, '2100-03-05 14:29:22.601183+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'written-off', '{"notice": "first_failure", "message_id": "b0a67a2ff7e1f3442e9a61aa57899fef"}', false, 'evt_c076530824c48f07', 199),
	('afb73509f784143290de175cf67defcc', 'in_2807a7ffa98557ff', '2100-03-05 14:29:42.525704+00', 'write_off_asked', 'Asked to write off invoice INV-0030.', 'support', 'They asked.', NULL, 'written-off', '{}', false, NULL, 202),
	('afb73509f784143290de175cf67defcc', NULL, '2100-03-05 14:29:42.525704+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'written-off', '{"state": "active", "previous": "past_due"}', false, NULL, 203),
	('afb73509f784143290de175cf67defcc', 'in_2807a7ffa98557ff', '2100-03-05 14:29:42.551379+00', 'invoice_uncollectible', 'Invoice INV-0030 was marked uncollectible.', 'stripe', NULL, NULL, 'written-off', '{}', false, NULL, 204),
	('afb73509f784143290de175cf67defcc', NULL, '2100-03-05 14:29:42.551379+00', 'case_closed', 'The case is closed: unpaid.', 'dunning', NULL, NULL, 'written-off', '{"outcome": "unpaid"}', false, NULL, 205),
	('1065f3e01849517515f4dff1c0381c13', NULL, '2100-03-05 14:29:42.748771+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'transfer', '{"notice": "first_failure", "message_id": "a47eb700210def69ff39f354f91e5a5f"}', false, 'evt_e1e4edeff380ed84', 210),
	('ae5f5fd3f3a165843f843512d9bebd34', NULL, '2100-03-05 14:30:02.691366+00', 'recipient_added', 'Added an extra recipient.', 'day-shift', 'accounts@paused.example', NULL, 'paused', '{}', false, NULL, 211),
	('1065f3e01849517515f4dff1c0381c13', NULL, '2100-03-05 14:30:02.842287+00', 'cash_waiting', '$49.00 waits in the customer''s cash balance.', 'dunning', NULL, NULL, 'transfer', '{}', false, 'evt_c1b98225674e0884', 215),
	('f9ba1b79f007f76c372d67d7b2c823b5', NULL, '2100-03-05 14:27:41.559866+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'replaced', '{"state": "past_due", "previous": "active"}', false, 'evt_30c3365e3accbff1', 157),
	('70f57b03e74b3129f024a21d6a6654ed', 'in_6ce02113ebc13b8c', '2100-03-05 14:28:22.100678+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'paid-in-stripe', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_ab90b8752f29a9ec', 172),
	('8d356a797fdbc3bdca14998381cef822', NULL, '2100-03-05 14:28:42.274656+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'voided', '{"notice": "first_failure", "message_id": "3973be4dc29a00788d1772673447a97c"}', false, 'evt_c32bac60235e2cd8', 180),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', NULL, '2100-03-05 14:29:02.407093+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'cancelled', '{"notice": "first_failure", "message_id": "58e0f5c29c5bf81c8a232cf67dd1a641"}', false, 'evt_896bcc589400808d', 188),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', NULL, '2100-03-05 14:29:22.428836+00', 'subscription_ended', 'Subscription sub_7b0ba901b16fad0d ended.', 'stripe', NULL, NULL, 'cancelled', '{}', false, 'evt_4f9a9edbac5d71f4', 190),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', 'in_01581422c07aeb57', '2100-03-05 14:29:22.428836+00', 'invoice_unused', 'Invoice INV-0029 is not collected: the team did not have the time that it bills for.', 'dunning', NULL, NULL, 'cancelled', '{}', false, 'evt_4f9a9edbac5d71f4', 191),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', 'in_01581422c07aeb57', '2100-03-05 14:29:22.428836+00', 'invoice_not_chased', 'Invoice INV-0029 is not chased: its subscription has ended.', 'dunning', NULL, NULL, 'cancelled', '{"why": "subscription_ended"}', false, 'evt_4f9a9edbac5d71f4', 192),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', NULL, '2100-03-05 14:29:22.428836+00', 'case_closed', 'The case is closed: cancelled.', 'dunning', NULL, NULL, 'cancelled', '{"outcome": "cancelled"}', false, 'evt_4f9a9edbac5d71f4', 193),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', NULL, '2100-03-05 14:29:22.428836+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'cancelled', '{"state": "active", "previous": "past_due"}', false, 'evt_4f9a9edbac5d71f4', 194),
	('afb73509f784143290de175cf67defcc', 'in_2807a7ffa98557ff', '2100-03-05 14:29:22.428864+00', 'case_opened', 'Invoice INV-0030 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:29 UTC.', 'dunning', NULL, NULL, 'written-off', '{}', false, 'evt_c076530824c48f07', 195),
	('afb73509f784143290de175cf67defcc', NULL, '2100-03-05 14:29:22.428864+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'written-off', '{"state": "past_due", "previous": "active"}', false, 'evt_c076530824c48f07', 196),
	('7a0614ce14b61078e0ade710b6fd841d', NULL, '2100-03-05 14:30:02.875812+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, NULL, 'erased', '{"notice": "first_failure", "message_id": "fd9a0c3da4226c948003cd39cb880264"}', false, 'evt_1a8ab986202cefb8', 217),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', NULL, '2100-03-05 15:27:44.673707+00', 'step_postponed', 'Postponed: Stripe had an error (503).', 'dunning', 'Stripe said: “The sandbox was told to fail.” Request: req_sandbox0000423.', NULL, 'waiving', '{}', false, 'evt_ddb08009ac4f6704', 273),
	('7ac09203ae9043e5d9c85a6f9195f08c', NULL, '2100-03-05 14:28:01.846564+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'retried', '{"state": "past_due", "previous": "active"}', false, 'evt_9ee39a09cb47decf', 165),
	('70f57b03e74b3129f024a21d6a6654ed', NULL, '2100-03-05 14:28:22.126512+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'paid-in-stripe', '{"notice": "first_failure", "message_id": "1bd3510a044403d444df114288a37610"}', false, 'evt_ab90b8752f29a9ec', 173),
	('70f57b03e74b3129f024a21d6a6654ed', 'in_6ce02113ebc13b8c', '2100-03-05 14:28:42.138492+00', 'invoice_paid', 'Invoice INV-0027 was paid: $49.00.', 'stripe', NULL, NULL, 'paid-in-stripe', '{}', false, 'evt_1e610fcf22a40007', 174),
	('70f57b03e74b3129f024a21d6a6654ed', NULL, '2100-03-05 14:28:42.138492+00', 'case_closed', 'The case is closed: recovered.', 'dunning', NULL, NULL, 'paid-in-stripe', '{"outcome": "recovered"}', false, 'evt_1e610fcf22a40007', 175),
	('70f57b03e74b3129f024a21d6a6654ed', NULL, '2100-03-05 14:28:42.138492+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'paid-in-stripe', '{"state": "active", "previous": "past_due"}', false, 'evt_1e610fcf22a40007', 176),
	('8d356a797fdbc3bdca14998381cef822', 'in_0250bfad7e1d1292', '2100-03-05 14:28:42.138518+00', 'case_opened', 'Invoice INV-0028 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:28 UTC.', 'dunning', NULL, NULL, 'voided', '{}', false, 'evt_c32bac60235e2cd8', 177),
	('8d356a797fdbc3bdca14998381cef822', NULL, '2100-03-05 14:28:42.138518+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'voided', '{"state": "past_due", "previous": "active"}', false, 'evt_c32bac60235e2cd8', 178),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', 'in_01581422c07aeb57', '2100-03-05 14:29:02.278824+00', 'case_opened', 'Invoice INV-0029 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:29 UTC.', 'dunning', NULL, NULL, 'cancelled', '{}', false, 'evt_896bcc589400808d', 182),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', NULL, '2100-03-05 14:29:02.278824+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'cancelled', '{"state": "past_due", "previous": "active"}', false, 'evt_896bcc589400808d', 183),
	('8d356a797fdbc3bdca14998381cef822', 'in_0250bfad7e1d1292', '2100-03-05 14:29:02.27885+00', 'invoice_voided', 'Invoice INV-0028 was voided.', 'stripe', NULL, NULL, 'voided', '{}', false, 'evt_50c8f9348e57843f', 184),
	('8d356a797fdbc3bdca14998381cef822', NULL, '2100-03-05 14:29:02.27885+00', 'case_closed', 'The case is closed: voided.', 'dunning', NULL, NULL, 'voided', '{"outcome": "voided"}', false, 'evt_50c8f9348e57843f', 185),
	('8d356a797fdbc3bdca14998381cef822', NULL, '2100-03-05 14:29:02.27885+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'voided', '{"state": "active", "previous": "past_due"}', false, 'evt_50c8f9348e57843f', 186),
	('8d356a797fdbc3bdca14998381cef822', NULL, '2100-03-05 14:29:02.443404+00', 'notice_sent', 'Sent the all-clear.', 'dunning', NULL, 'member:owner', 'voided', '{"notice": "recovered", "message_id": "bae3b314a50a76244666f385c023e05b"}', false, 'evt_50c8f9348e57843f', 189),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', NULL, '2100-03-05 14:29:22.701032+00', 'notice_sent', 'Sent the notice of the cancellation.', 'dunning', NULL, 'member:owner', 'cancelled', '{"notice": "subscription_ended", "message_id": "78bbb646f5dba45fa657466f76eb9ebf"}', false, 'evt_4f9a9edbac5d71f4', 201),
	('1065f3e01849517515f4dff1c0381c13', 'in_691c9cdebf9e58d1', '2100-03-05 14:29:42.617607+00', 'case_opened', 'Invoice INV-0031 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:29 UTC.', 'dunning', NULL, NULL, 'transfer', '{}', false, 'evt_e1e4edeff380ed84', 206),
	('1065f3e01849517515f4dff1c0381c13', NULL, '2100-03-05 14:29:42.617607+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'transfer', '{"state": "past_due", "previous": "active"}', false, 'evt_e1e4edeff380ed84', 207),
	('afb73509f784143290de175cf67defcc', NULL, '2100-03-05 14:29:42.73389+00', 'notice_sent', 'Sent the all-clear.', 'dunning', NULL, 'member:owner', 'written-off', '{"notice": "recovered", "message_id": "4a8b210730cee5b3def18c089be66aee"}', false, 'evt_c076530824c48f07', 209),
	('1065f3e01849517515f4dff1c0381c13', 'in_691c9cdebf9e58d1', '2100-03-05 14:30:02.923854+00', 'taken_over', 'Turned Stripe''s own retries off for invoice INV-0031.', 'dunning', NULL, NULL, 'transfer', '{}', false, 'evt_c1b98225674e0884', 218),
	('7a0614ce14b61078e0ade710b6fd841d', 'in_14d99ca27a595eed', '2100-03-05 14:30:02.736182+00', 'case_opened', 'Invoice INV-0032 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:30 UTC.', 'dunning', NULL, NULL, 'erased', '{}', false, 'evt_1a8ab986202cefb8', 212),
	('7a0614ce14b61078e0ade710b6fd841d', NULL, '2100-03-05 14:30:02.736182+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'erased', '{"state": "past_due", "previous": "active"}', false, 'evt_1a8ab986202cefb8', 213),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', NULL, '2100-03-05 15:27:42.58223+00', 'step_postponed', 'Postponed: Stripe had an error (503).', 'dunning', 'Stripe said: “The sandbox was told to fail.” Request: req_sandbox0000408.', NULL, 'waiving', '{}', false, 'evt_ddb08009ac4f6704', 268),
	('c9cfb0ef7cbe73733460b92e90e51184', NULL, '2100-03-05 15:27:42.6611+00', 'step_postponed', 'Postponed: SendGrid answered 503.', 'dunning', NULL, NULL, 'sending', '{}', false, 'evt_89d18aa01ff5f851', 271),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', 'in_4a0683b7e183e69f', '2100-03-05 15:27:44.627096+00', 'taken_over', 'Turned Stripe''s own retries off for invoice INV-0015.', 'dunning', NULL, NULL, 'waiving', '{}', false, 'evt_ddb08009ac4f6704', 272),
	('1065f3e01849517515f4dff1c0381c13', NULL, '2100-03-05 14:30:02.842287+00', 'deadline_moved', 'The deadline is now 2100-03-20 14:30 UTC.', 'dunning', NULL, NULL, 'transfer', '{}', false, 'evt_c1b98225674e0884', 216),
	('d7f983988442e1c57c5eb1f17207ef6d', NULL, '2100-03-05 15:27:42.658352+00', 'step_postponed', 'Postponed: Stripe had an error (503).', 'dunning', 'Stripe said: “The sandbox was told to fail.” Request: req_sandbox0000419.', NULL, 'cancelling', '{}', false, 'evt_b286d060b9888cd9', 270),
	('7a0614ce14b61078e0ade710b6fd841d', 'in_14d99ca27a595eed', '2100-03-05 14:30:02.829489+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'erased', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_1a8ab986202cefb8', 214),
	('7a0614ce14b61078e0ade710b6fd841d', NULL, '2100-03-05 14:30:22.829321+00', 'team_erased', 'The team''s names and addresses were erased.', 'host', NULL, NULL, 'erased', '{}', false, NULL, 219),
	('7a0614ce14b61078e0ade710b6fd841d', 'in_14d99ca27a595eed', '2100-03-05 14:30:22.829321+00', 'invoice_not_chased', 'Invoice INV-0032 is not chased: the team was erased.', 'dunning', NULL, NULL, 'erased', '{"why": "team_erased"}', false, NULL, 220),
	('7a0614ce14b61078e0ade710b6fd841d', NULL, '2100-03-05 14:30:22.829321+00', 'case_closed', 'The case is closed: cancelled.', 'dunning', NULL, NULL, 'erased', '{"outcome": "cancelled"}', false, NULL, 221),
	('7a0614ce14b61078e0ade710b6fd841d', NULL, '2100-03-05 14:30:22.829321+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'erased', '{"state": "active", "previous": "past_due"}', false, NULL, 222),
	('8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-05 15:27:41.462054+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "first_failure", "message_id": "826e626a319a5fd312a087d2ecccff0c"}', false, NULL, 223),
	('dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-05 15:27:42.026606+00', 'link_visited', 'The link in the notice of lost access was visited.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "restricted", "message_id": "86b05248f3d415c70994b694d07b6c55"}', false, NULL, 241),
	('d68c43fec9091e96511ff79fa76a038a', NULL, '2100-03-05 15:27:42.049999+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'warned', '{"notice": "day_19", "message_id": "04aec395bf11dd0d4886e257f4b7d7f5"}', false, NULL, 242),
	('7d4c142ae725e7365b6beb549b10d636', NULL, '2100-03-05 15:27:42.072647+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'early', '{"notice": "first_failure", "message_id": "ac1953338f5d288d23d9eb738dc21830"}', false, NULL, 243),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-05 15:27:42.089663+00', 'link_visited', 'The link in the notice of lost access was visited.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "restricted", "message_id": "b067bc90a0f550a1a4ba836d85b0d682"}', false, NULL, 244),
	('a20b453056da228789bcbb25f38dcbc7', NULL, '2100-03-05 15:27:42.111147+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'answer-lost', '{"notice": "first_failure", "message_id": "4dd76d0f27d7a6eac8822284d070fdd9"}', false, NULL, 245),
	('f36af2f6107241be3b86ab95cafaf35e', NULL, '2100-03-05 15:27:42.127594+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'request-lost', '{"notice": "first_failure", "message_id": "f2d469bf392d98d4eb6a6fa64fba611a"}', false, NULL, 246),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', NULL, '2100-03-05 15:27:42.143713+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'waiving', '{"notice": "first_failure", "message_id": "da92ae805ddd7a29fad5c7da566d725d"}', false, NULL, 247),
	('d7f983988442e1c57c5eb1f17207ef6d', NULL, '2100-03-05 15:27:42.164496+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'cancelling', '{"notice": "first_failure", "message_id": "ca1dd3db53af16928f23480af6423a3e"}', false, NULL, 248),
	('ae5f5fd3f3a165843f843512d9bebd34', NULL, '2100-03-05 15:27:42.182655+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'paused', '{"notice": "first_failure", "message_id": "27fe4c5576844b09d37d1226bd31c619"}', false, NULL, 249),
	('191c5dd35d5d3ed957cfce248f351fa2', NULL, '2100-03-05 15:27:42.199659+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'workspace', '{"notice": "first_failure", "message_id": "19539e289b654d6c63d736cbe94eb5b7"}', false, NULL, 250),
	('62b5f392bb7e198e020e14585c9a98e5', NULL, '2100-03-05 15:27:42.216176+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'suspended', '{"notice": "first_failure", "message_id": "3d4011da9532ab40a179148fca430d75"}', false, NULL, 251),
	('9021f2dbfbe4bef350d739d6e68d6954', NULL, '2100-03-05 15:27:42.231711+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'processing', '{"notice": "first_failure", "message_id": "af4d0cc74b0bf4699bb6850fd8a5ad77"}', false, NULL, 252),
	('a6700e7b56040f65ca77e4596d97db59', NULL, '2100-03-05 15:27:42.247725+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'backup', '{"notice": "first_failure", "message_id": "7c90d7d5d5b46d6139212d4c246fdafb"}', false, NULL, 253),
	('cbaf626d8af8d7c937c15b0ed34a89fa', NULL, '2100-03-05 15:27:42.266323+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'unreachable', '{"notice": "first_failure", "message_id": "18539026a26a7d3dfeb45e7e130acfb8"}', false, NULL, 254),
	('0d5a1ef80ce2168b2409dfdaa12bc99a', NULL, '2100-03-05 15:27:42.283884+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'in-checkout', '{"notice": "first_failure", "message_id": "cb5437e1f1d170922f81544365abe7e9"}', false, NULL, 255),
	('f9ba1b79f007f76c372d67d7b2c823b5', NULL, '2100-03-05 15:27:42.302301+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'replaced', '{"notice": "first_failure", "message_id": "f95d72dcc663cb9bc6da1d8b43af5c58"}', false, NULL, 256),
	('7ac09203ae9043e5d9c85a6f9195f08c', NULL, '2100-03-05 15:27:42.323885+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'retried', '{"notice": "first_failure", "message_id": "fc5d001e3fc184184527d2358176008f"}', false, NULL, 257),
	('70f57b03e74b3129f024a21d6a6654ed', NULL, '2100-03-05 15:27:42.341623+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'paid-in-stripe', '{"notice": "first_failure", "message_id": "1bd3510a044403d444df114288a37610"}', false, NULL, 258),
	('8d356a797fdbc3bdca14998381cef822', NULL, '2100-03-05 15:27:42.34907+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'voided', '{"notice": "first_failure", "message_id": "3973be4dc29a00788d1772673447a97c"}', false, NULL, 259),
	('2c571b55c83f3623bf4b5e2d40e5ca1b', NULL, '2100-03-05 15:27:42.35588+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'cancelled', '{"notice": "first_failure", "message_id": "58e0f5c29c5bf81c8a232cf67dd1a641"}', false, NULL, 260),
	('afb73509f784143290de175cf67defcc', NULL, '2100-03-05 15:27:42.363897+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'written-off', '{"notice": "first_failure", "message_id": "b0a67a2ff7e1f3442e9a61aa57899fef"}', false, NULL, 261),
	('1065f3e01849517515f4dff1c0381c13', NULL, '2100-03-05 15:27:42.373875+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'transfer', '{"notice": "first_failure", "message_id": "a47eb700210def69ff39f354f91e5a5f"}', false, NULL, 262),
	(NULL, NULL, '2100-03-05 15:27:41.610198+00', 'link_visited', 'The link in the warning of an expiring card was visited.', 'dunning', NULL, 'member:owner', 'expiring', '{"notice": "card_expiring", "message_id": "0024f75ed62556b72a6453180b6c6053"}', false, NULL, 224),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-05 15:27:41.623173+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "first_failure", "message_id": "f3adf09546c057c5a70f570d23b4abe0"}', false, NULL, 225),
	('dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-05 15:27:41.657296+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "first_failure", "message_id": "59ed68c04b5c4ba3569f489700a586a9"}', false, NULL, 226),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-05 15:27:41.687266+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "first_failure", "message_id": "bf8db4b38e04f2b07fefc99b9a8f47ee"}', false, NULL, 227),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-05 15:27:41.696766+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'under-review', '{"notice": "first_failure", "message_id": "543ea12a1af57e2e8e9f8c6f35536406"}', false, NULL, 228),
	('57d6b0cdf6bd1137669af0f3612afc98', NULL, '2100-03-05 15:27:41.726546+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'recovered', '{"notice": "first_failure", "message_id": "80c8735265c56944af20e753031fb0bc"}', false, NULL, 229),
	('f38f62b7e6740ae90ecea233c65f857a', NULL, '2100-03-05 15:27:41.739598+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'extended', '{"notice": "first_failure", "message_id": "83ce52bf02e3c78b588d3fa6d268804a"}', false, NULL, 230),
	('785e959d94a4f90372fdd5fa77477d72', NULL, '2100-03-05 15:27:41.767966+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "day_19", "message_id": "d3c2b10d70a9ab11091d11128837a5ad"}', false, NULL, 231),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-05 15:27:41.779187+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'under-review', '{"notice": "day_19", "message_id": "c9ab49351b15819f7d8ecc4c54a4bb03"}', false, NULL, 232),
	('a925130d8798fd8f24084f8854c3ee08', NULL, '2100-03-05 15:27:41.804599+00', 'link_visited', 'The link in the reminder of an overdue invoice was visited.', 'dunning', NULL, 'member:owner', 'overdue', '{"notice": "overdue", "message_id": "ceb0e44294ca48a7b3456805d0a2497c"}', false, NULL, 233),
	('8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-05 15:27:41.82919+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "day_19", "message_id": "780b019993ee2bca3fe919c929fdc951"}', false, NULL, 234),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-05 15:27:41.854367+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "day_19", "message_id": "80abaadcbff6013c7ff3508114b3575b"}', false, NULL, 235),
	('dac9aa78849ef2e3b7a02a31646097be', NULL, '2100-03-05 15:27:41.891111+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "day_19", "message_id": "e815cced906daeac3cc101316777882b"}', false, NULL, 236),
	('d68c43fec9091e96511ff79fa76a038a', NULL, '2100-03-05 15:27:41.9143+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'warned', '{"notice": "first_failure", "message_id": "2d42bded856e0beb847ef12ddbda7602"}', false, NULL, 237),
	('82d883735fe141e4ee795c7a98b0b2b4', NULL, '2100-03-05 15:27:41.936776+00', 'link_visited', 'The link in the notice of lost access was visited.', 'dunning', NULL, 'member:owner', 'under-review', '{"notice": "restricted", "message_id": "9a5c7e63baf2a6904e04cda7e6823a84"}', false, NULL, 238),
	('8f8d364386256685f3da2c019a4662f3', NULL, '2100-03-05 15:27:41.965026+00', 'link_visited', 'The link in the notice of lost access was visited.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "restricted", "message_id": "02ad2e6f6fb50261feb9e431435462e6"}', false, NULL, 239),
	('12cd21653617a9ba2ec8f69f91796d58', NULL, '2100-03-05 15:27:41.994318+00', 'link_visited', 'The link in the notice of lost access was visited.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "restricted", "message_id": "992b4bee701cd11277e3f6866219431d"}', false, NULL, 240),
	('d7f983988442e1c57c5eb1f17207ef6d', NULL, '2100-03-05 15:27:42.434079+00', 'cancel_asked', 'Asked to cancel subscription sub_c8ed4bfd298b093f.', 'support', 'They asked.', NULL, 'cancelling', '{}', false, NULL, 265),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', 'in_4a0683b7e183e69f', '2100-03-05 15:27:42.410757+00', 'waive_asked', 'Asked to waive invoice INV-0015.', 'support', 'They asked.', NULL, 'waiving', '{}', false, NULL, 263),
	('7e01213ad5fe3170bc0f0381ddb8a0fc', NULL, '2100-03-05 15:27:42.410757+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'waiving', '{"state": "active", "previous": "past_due"}', false, NULL, 264),
	('c9cfb0ef7cbe73733460b92e90e51184', 'in_1ea62b1cd0647327', '2100-03-05 15:27:42.501995+00', 'case_opened', 'Invoice INV-0034 failed, with $49.00 to pay. Its grace ends 2100-03-09 15:27 UTC.', 'dunning', NULL, NULL, 'sending', '{}', false, 'evt_89d18aa01ff5f851', 266),
	('c9cfb0ef7cbe73733460b92e90e51184', NULL, '2100-03-05 15:27:42.501995+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'sending', '{"state": "past_due", "previous": "active"}', false, 'evt_89d18aa01ff5f851', 267),
	('c9cfb0ef7cbe73733460b92e90e51184', 'in_1ea62b1cd0647327', '2100-03-05 15:27:42.612147+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'sending', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_89d18aa01ff5f851', 269),
	('f0da4f99647fae823df1ab141f0d3e60', 'in_67d71a0cff9cb21d', '2100-03-05 15:28:04.685296+00', 'case_opened', 'Invoice INV-0035 failed, with $49.00 to pay. Its grace ends 2100-03-09 15:28 UTC.', 'dunning', NULL, NULL, 'in-outbox', '{}', false, 'evt_b0cc2e4491cf7147', 274),
	('f0da4f99647fae823df1ab141f0d3e60', NULL, '2100-03-05 15:28:04.685296+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'in-outbox', '{"state": "past_due", "previous": "active"}', false, 'evt_b0cc2e4491cf7147', 275);
INSERT INTO public.unowned_invoices VALUES
	('in_14d99ca27a595eed', 'INV-0032', 'cus_6d300b6060024467', 'usd', 4900, true, '2100-03-05 14:30:02+00', NULL, '2100-03-05 14:30:42.927492+00'),
	('in_6b1c42c20c92e089', 'INV-0033', 'cus_5818681e0d3c3a2b', 'usd', 4900, true, '2100-03-05 14:30:22+00', NULL, '2100-03-05 14:30:42.927492+00');
SELECT pg_catalog.setval('public.movements_id_seq', 6, true);
SELECT pg_catalog.setval('public.timeline_id_seq', 275, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.breaches
    ADD CONSTRAINT breaches_pkey PRIMARY KEY (promise, subject);
ALTER TABLE ONLY public.card_setups
    ADD CONSTRAINT card_setups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.card_warnings
    ADD CONSTRAINT card_warnings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.debts
    ADD CONSTRAINT debts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dismissals
    ADD CONSTRAINT dismissals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.email_copies
    ADD CONSTRAINT email_copies_pkey PRIMARY KEY (message_id);
ALTER TABLE ONLY public.email_texts
    ADD CONSTRAINT email_texts_pkey PRIMARY KEY (topic, language);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kept_reports
    ADD CONSTRAINT kept_reports_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.movements
    ADD CONSTRAINT movements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.named_subscriptions
    ADD CONSTRAINT named_subscriptions_pkey PRIMARY KEY (customer_id, id);
ALTER TABLE ONLY public.debts
    ADD CONSTRAINT one_debt_an_invoice UNIQUE (invoice_id) DEFERRABLE;
ALTER TABLE ONLY public.operator_sessions
    ADD CONSTRAINT operator_sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.operators
    ADD CONSTRAINT operators_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.operators
    ADD CONSTRAINT operators_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (invoice_id);
ALTER TABLE ONLY public.posted_loose_ends
    ADD CONSTRAINT posted_loose_ends_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.promise_reads
    ADD CONSTRAINT promise_reads_pkey PRIMARY KEY (team_id);
ALTER TABLE ONLY public.pruned
    ADD CONSTRAINT pruned_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.stripe_calls
    ADD CONSTRAINT stripe_calls_pkey PRIMARY KEY (endpoint);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.unloadable_teams
    ADD CONSTRAINT unloadable_teams_pkey PRIMARY KEY (team_id);
ALTER TABLE ONLY public.unowned_invoices
    ADD CONSTRAINT unowned_invoices_pkey PRIMARY KEY (id);
CREATE INDEX attempts_on_a_card ON public.attempts USING btree (((method ->> 'real_card'::text)), at);
CREATE INDEX cases_as_listed ON public.cases USING btree (((closed_at IS NOT NULL)), opened_at DESC, team_id);
CREATE INDEX cases_of_an_experiment ON public.cases USING btree (experiment, team_id, opened_at) INCLUDE (id, policy_name, grace_days) WHERE ((experiment IS NOT NULL) AND (NOT shadow));
CREATE INDEX debts_by_case ON public.debts USING btree (case_id) WHERE (case_id IS NOT NULL);
CREATE INDEX debts_by_first_case ON public.debts USING btree (first_case_id) WHERE (first_case_id IS NOT NULL);
CREATE INDEX debts_in_open_cases ON public.debts USING btree (invoice_id) WHERE (state = 'in_case'::text);
CREATE INDEX email_copies_by_team ON public.email_copies USING btree (team_id);
CREATE INDEX events_by_age ON public.events USING brin (received_at);
CREATE INDEX events_set_aside ON public.events USING btree (received_at) WHERE ((state)::text = 'set_aside'::text);
CREATE INDEX ix_attempts_team_id ON public.attempts USING btree (team_id);
CREATE INDEX ix_card_setups_team_id ON public.card_setups USING btree (team_id);
CREATE INDEX ix_card_warnings_team_id ON public.card_warnings USING btree (team_id);
CREATE INDEX ix_cases_team_id ON public.cases USING btree (team_id);
CREATE INDEX ix_invoices_number ON public.invoices USING btree (number);
CREATE INDEX ix_invoices_team_id ON public.invoices USING btree (team_id);
CREATE INDEX ix_messages_provider_id ON public.messages USING btree (provider_id);
CREATE INDEX ix_messages_team_id ON public.messages USING btree (team_id);
CREATE INDEX ix_subscriptions_customer_id ON public.subscriptions USING btree (customer_id);
CREATE INDEX ix_subscriptions_team_id ON public.subscriptions USING btree (team_id);
CREATE INDEX large_teams_to_search ON public.teams USING btree (id) WHERE (NOT (octet_length(search) < 1500));
CREATE INDEX messages_by_age ON public.messages USING btree (at);
CREATE INDEX movements_by_time ON public.movements USING btree (booked_at) INCLUDE (currency, kind, amount);
CREATE UNIQUE INDEX one_attempt_in_flight ON public.attempts USING btree (invoice_id) WHERE (outcome IS NULL);
CREATE UNIQUE INDEX one_message_a_notice ON public.messages USING btree (case_id, key, address);
CREATE UNIQUE INDEX one_message_a_warning ON public.messages USING btree (key, address) WHERE (warning_id IS NOT NULL);
CREATE UNIQUE INDEX one_open_case_a_team ON public.cases USING btree (team_id) WHERE (closed_at IS NULL);
CREATE UNIQUE INDEX one_team_a_subscription ON public.named_subscriptions USING btree (id) WHERE (team_id IS NOT NULL);
CREATE UNIQUE INDEX one_team_has_the_rest ON public.teams USING btree (stripe_customer_id) WHERE ((erased_at IS NULL) AND (stripe_subscription_ids IS NULL));
CREATE INDEX outbox_by_due_time ON public.outbox USING btree (channel, due_at);
CREATE INDEX pending_by_customer ON public.events USING btree (customer_id, received_at) WHERE ((state)::text = 'pending'::text);
CREATE INDEX pending_events ON public.events USING btree (received_at) WHERE ((state)::text = 'pending'::text);
CREATE INDEX restricted_cases ON public.cases USING btree (restricted_at) WHERE (closed_at IS NULL);
CREATE INDEX routine_entries ON public.timeline USING btree (at) WHERE ((NOT shadow) AND ((kind)::text = ANY ((ARRAY['notice_sent'::character varying, 'notice_skipped'::character varying, 'notice_delivered'::character varying, 'notice_opened'::character varying, 'link_visited'::character varying, 'retry_skipped'::character varying, 'step_postponed'::character varying, 'run_restarted'::character varying, 'access_repeated'::character varying])::text[])));
CREATE INDEX setups_by_intent ON public.card_setups USING btree (intent_id);
CREATE INDEX shadow_entries ON public.timeline USING btree (kind, at) INCLUDE (team_id) WHERE shadow;
CREATE INDEX subscriptions_being_cancelled ON public.subscriptions USING btree (id) WHERE (cancellation IS NOT NULL);
CREATE INDEX subscriptions_by_team ON public.named_subscriptions USING btree (team_id);
CREATE INDEX teams_billed_twice ON public.teams USING btree (id) WHERE (former_subscriptions <> '{}'::jsonb);
CREATE INDEX teams_by_customer ON public.teams USING btree (stripe_customer_id);
CREATE INDEX teams_in_an_outage ON public.teams USING btree (id) WHERE (outages <> '[]'::jsonb);
CREATE INDEX teams_that_moved ON public.teams USING gin (former_customers) WHERE (former_customers <> '[]'::jsonb);
CREATE INDEX teams_that_name ON public.teams USING btree (stripe_customer_id) WHERE (stripe_subscription_ids IS NOT NULL);
CREATE INDEX teams_to_search ON public.teams USING btree (erased_at) INCLUDE (id, search) WHERE (octet_length(search) < 1500);
CREATE INDEX teams_with_a_step ON public.teams USING btree (next_step_at) WHERE (next_step_at IS NOT NULL);
CREATE INDEX teams_with_disputes ON public.teams USING btree (stripe_customer_id) WHERE ((cards -> 'disputed_methods'::text) <> '{}'::jsonb);
CREATE INDEX teams_with_loose_ends ON public.teams USING btree (id) WHERE (loose_ends <> '[]'::jsonb);
CREATE INDEX teams_with_mail_in_doubt ON public.teams USING btree (mail_doubted_at) WHERE (mail_doubted_at IS NOT NULL);
CREATE INDEX timeline_of_a_team ON public.timeline USING btree (team_id, id);
CREATE INDEX unplaced_events ON public.events USING btree (received_at) WHERE ((state)::text = 'unplaced'::text);
CREATE INDEX unsettled_invoices ON public.invoices USING btree (team_id) WHERE (settled_at IS NULL);
CREATE INDEX urgent_events ON public.events USING btree (received_at) WHERE (((state)::text = 'pending'::text) AND urgent);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.card_setups
    ADD CONSTRAINT card_setups_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.card_warnings
    ADD CONSTRAINT card_warnings_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.debts
    ADD CONSTRAINT debts_invoice_id_fkey FOREIGN KEY (invoice_id) REFERENCES public.invoices(id);
ALTER TABLE ONLY public.email_copies
    ADD CONSTRAINT email_copies_message_id_fkey FOREIGN KEY (message_id) REFERENCES public.messages(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.movements
    ADD CONSTRAINT movements_invoice_id_fkey FOREIGN KEY (invoice_id) REFERENCES public.invoices(id);
ALTER TABLE ONLY public.named_subscriptions
    ADD CONSTRAINT named_subscriptions_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.operator_sessions
    ADD CONSTRAINT operator_sessions_operator_fkey FOREIGN KEY (operator) REFERENCES public.operators(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
