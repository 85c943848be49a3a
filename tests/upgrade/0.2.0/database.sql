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
    due_at timestamp with time zone,
    done boolean NOT NULL,
    intent_id character varying,
    check_at timestamp with time zone,
    verification_url character varying,
    warning_id character varying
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
    deadline timestamp with time zone NOT NULL,
    retried_at timestamp with time zone,
    resend_at timestamp with time zone,
    paused_until timestamp with time zone,
    held boolean NOT NULL,
    quiet boolean NOT NULL,
    released_at timestamp with time zone,
    unreachable boolean NOT NULL,
    restricted_at timestamp with time zone,
    policy jsonb NOT NULL,
    notices jsonb NOT NULL,
    cancels jsonb NOT NULL,
    cancelling_until timestamp with time zone,
    closed_at timestamp with time zone,
    outcome character varying,
    decline_code character varying,
    recovered_by character varying,
    rules integer DEFAULT 1 NOT NULL,
    blocked_at timestamp with time zone,
    restricts_at timestamp with time zone,
    told_deadline timestamp with time zone,
    resend_for character varying,
    all_clear_at timestamp with time zone,
    paid_in_vain_at timestamp with time zone,
    news_from timestamp with time zone,
    cancelled_at timestamp with time zone,
    policy_name character varying DEFAULT 'default'::character varying NOT NULL,
    experiment character varying,
    grace_days integer GENERATED ALWAYS AS (((policy ->> 'grace_days'::text))::integer) STORED
);
CREATE TABLE public.dismissals (
    id character varying NOT NULL,
    since timestamp with time zone,
    at timestamp with time zone NOT NULL,
    actor character varying NOT NULL,
    reason character varying NOT NULL
);
CREATE TABLE public.events (
    id character varying NOT NULL,
    type character varying NOT NULL,
    customer_id character varying,
    fact character varying,
    state character varying NOT NULL,
    error character varying,
    received_at timestamp with time zone NOT NULL,
    urgent boolean DEFAULT false NOT NULL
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
    case_id character varying,
    failed_at timestamp with time zone,
    not_chased character varying,
    settled_at timestamp with time zone,
    recovered_by character varying,
    read_at timestamp with time zone,
    methods jsonb NOT NULL,
    processing boolean NOT NULL,
    unpayable boolean NOT NULL,
    stripe_attempts integer NOT NULL,
    stripe_will_retry boolean NOT NULL,
    replaces jsonb NOT NULL,
    replacement_id character varying,
    replacing_until timestamp with time zone,
    irreplaceable boolean NOT NULL,
    chased boolean DEFAULT false NOT NULL,
    billed_from timestamp with time zone,
    finalization_error character varying,
    operator_order jsonb,
    superseded boolean DEFAULT false NOT NULL,
    minor boolean DEFAULT false NOT NULL,
    unused boolean DEFAULT false NOT NULL,
    blocking_since timestamp with time zone,
    paid_by jsonb,
    refunded bigint DEFAULT 0 NOT NULL,
    disputed bigint DEFAULT 0 NOT NULL,
    paid_twice boolean DEFAULT false NOT NULL,
    old_defaults jsonb,
    description character varying,
    recovered_after character varying,
    failed_amount bigint DEFAULT 0 NOT NULL,
    paid_offset bigint DEFAULT 0 NOT NULL,
    auto_advance boolean DEFAULT true NOT NULL,
    takeover character varying,
    backups jsonb DEFAULT '[]'::jsonb NOT NULL,
    declined_charge_id character varying
);
CREATE TABLE public.kept_reports (
    name character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    figures character varying NOT NULL
);
CREATE TABLE public.mail_outage (
    id boolean NOT NULL,
    began_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone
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
CREATE TABLE public.schema_version (
    version_num character varying(32) NOT NULL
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
    trial_end timestamp with time zone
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
    default_method_id character varying,
    erased_at timestamp with time zone,
    case_id character varying,
    state character varying NOT NULL,
    sequence integer NOT NULL,
    review_at timestamp with time zone,
    troubles jsonb NOT NULL,
    next_step jsonb,
    next_step_at timestamp with time zone,
    search text GENERATED ALWAYS AS (lower(((((((((id)::text || ' '::text) || (name)::text) || ' '::text) || (stripe_customer_id)::text) || ' '::text) || (COALESCE(billing_email, ''::character varying))::text) || (jsonb_path_query_array(members, '$[*]."email"'::jsonpath))::text))) STORED,
    lease_until timestamp with time zone,
    follows_stripe boolean DEFAULT false NOT NULL,
    new_default jsonb,
    edited_methods jsonb DEFAULT '{}'::jsonb NOT NULL,
    disputed_methods jsonb DEFAULT '{}'::jsonb NOT NULL,
    charges_to_read jsonb DEFAULT '[]'::jsonb NOT NULL,
    loose_ends jsonb DEFAULT '[]'::jsonb NOT NULL,
    setback jsonb,
    host_told boolean DEFAULT false NOT NULL,
    retell_at timestamp with time zone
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
ALTER TABLE ONLY public.timeline ALTER COLUMN id SET DEFAULT nextval('public.timeline_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0001');
INSERT INTO public.attempts VALUES
	('1c3c44e3196c447db319338daff29f1c', 'restricted', '4d8a9de98c3c47fe9233fb2f1579c238', 'in_e2b6051c635ac110', 'stripe', 'stripe', '{"id": "pm_ddeaef5598ebef7d", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "0f58542b37657add"}', 4900, 'usd', '2100-03-01 09:00:01.318548+00', '2100-03-01 09:00:01.450808+00', true, 'declined', '2100-03-01 09:00:01.450808+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_d9c5f40451965ff8', NULL),
	('e6915582bdf94d86934c09a06928adfe', 'renewed', 'a77d68a7b793462b8e583196f0ca8387', 'in_6eb3243b52cc7ef8', 'stripe', 'stripe', '{"id": "pm_6e9d8adca71d9964", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b239cd384eb48e1b"}', 4900, 'usd', '2100-03-01 09:00:21.401177+00', '2100-03-01 09:00:21.432114+00', true, 'declined', '2100-03-01 09:00:21.432114+00', '{"code": "lost_card", "advice": null, "network_advice": null}', 'ch_237f9db7fc7806fa', NULL),
	('f0f5deba7aec4d6a8021b9389a42c141', 'new-card', '3d80817740f24af3871db875cf3926f3', 'in_485457c53563aabb', 'stripe', 'stripe', '{"id": "pm_16dccac1aa005b3e", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "d3653d4d46085cff"}', 4900, 'usd', '2100-03-01 09:00:41.438554+00', '2100-03-01 09:00:41.464982+00', true, 'declined', '2100-03-01 09:00:41.464982+00', '{"code": "lost_card", "advice": null, "network_advice": null}', 'ch_dde3bcfd4cc53dce', NULL),
	('4629ba0732294f76a7cc462be55475a5', 'cancelled-by-policy', '04faf34db9af498d860fdfcb36f6c00e', 'in_bd831993d0c5925f', 'stripe', 'stripe', '{"id": "pm_73d309bd190b6f92", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f61de69b0fc76755"}', 4900, 'usd', '2100-03-01 09:01:01.472792+00', '2100-03-01 09:01:01.498725+00', true, 'declined', '2100-03-01 09:01:01.498725+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_40f3438039dc68ff', NULL),
	('c4a4ae1655644aecbd1a1e0783d4fe9b', 'recovered', 'fbf44e2f8c3f43158ba3298a816c08f1', 'in_a36cc9d1a39f57fc', 'stripe', 'stripe', '{"id": "pm_79aafccbc730bdc7", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "7c4df7af8ec1e9d7"}', 4900, 'usd', '2100-03-01 09:01:21.504761+00', '2100-03-01 09:01:21.529752+00', true, 'declined', '2100-03-01 09:01:21.529752+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_6a29f1e137fcf5de', NULL),
	('8fbd70a43f99447984861e1636799605', 'extended', 'f613c2aa92414112a2e647e27f661914', 'in_8c04b6b6fe81ba29', 'stripe', 'stripe', '{"id": "pm_a18ff0101d96ade2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "e17085d2418514b9"}', 4900, 'usd', '2100-03-01 09:01:41.538103+00', '2100-03-01 09:01:41.563348+00', true, 'declined', '2100-03-01 09:01:41.563348+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_419b28dd0ae34c5d', NULL),
	('159fb60bda4e4934a5ceaa717de483ae', 'restricted', '4d8a9de98c3c47fe9233fb2f1579c238', 'in_e2b6051c635ac110', 'schedule', 'dunning', '{"id": "pm_ddeaef5598ebef7d", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "0f58542b37657add"}', 4900, 'usd', '2100-03-02 09:00:07.575571+00', '2100-03-02 09:00:39.575966+00', true, 'declined', '2100-03-02 09:00:07.629998+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_37d184e905898004', NULL),
	('cf8d700a2c1f4e7ca5cb62bfd98ec805', 'cancelled-by-policy', '04faf34db9af498d860fdfcb36f6c00e', 'in_bd831993d0c5925f', 'schedule', 'dunning', '{"id": "pm_73d309bd190b6f92", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f61de69b0fc76755"}', 4900, 'usd', '2100-03-02 09:01:07.478778+00', '2100-03-02 09:01:39.47922+00', true, 'declined', '2100-03-02 09:01:07.530509+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_446e113424c3fa54', NULL),
	('16f127d2180444b09392b1d1116a236f', 'recovered', 'fbf44e2f8c3f43158ba3298a816c08f1', 'in_a36cc9d1a39f57fc', 'schedule', 'dunning', '{"id": "pm_79aafccbc730bdc7", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "7c4df7af8ec1e9d7"}', 4900, 'usd', '2100-03-02 09:01:26.420162+00', '2100-03-02 09:01:58.420661+00', true, 'paid', '2100-03-02 09:01:26.429862+00', NULL, NULL, NULL),
	('72a7bde9118e43198472c0b4014e4881', 'extended', 'f613c2aa92414112a2e647e27f661914', 'in_8c04b6b6fe81ba29', 'schedule', 'dunning', '{"id": "pm_a18ff0101d96ade2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "e17085d2418514b9"}', 4900, 'usd', '2100-03-02 09:01:42.728864+00', '2100-03-02 09:02:14.729298+00', true, 'declined', '2100-03-02 09:01:42.736907+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_8e08ac0acc570332', NULL),
	('a4aabc19d01043ba9f2d53c705330953', 'cancelled-by-policy', '04faf34db9af498d860fdfcb36f6c00e', 'in_bd831993d0c5925f', 'schedule', 'dunning', '{"id": "pm_73d309bd190b6f92", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f61de69b0fc76755"}', 4900, 'usd', '2100-03-03 09:01:07.480214+00', '2100-03-03 09:01:39.480669+00', true, 'declined', '2100-03-03 09:01:07.487904+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_2cfe65f683be668d', NULL),
	('549e6dbf105844d6af841ff98db9a6e3', 'warned', '384d673aa49e47a2bef35b913826a541', 'in_e2c7d9d8006d6aba', 'stripe', 'stripe', '{"id": "pm_3dd4c65f04a85beb", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "46514e7f5f481200"}', 4900, 'usd', '2100-03-03 12:00:10.020013+00', '2100-03-03 12:00:10.044393+00', true, 'declined', '2100-03-03 12:00:10.044393+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_9921fe78f67082af', NULL),
	('ae98854cc0724016a46644d9fbdf2e09', 'restricted', '4d8a9de98c3c47fe9233fb2f1579c238', 'in_e2b6051c635ac110', 'schedule', 'dunning', '{"id": "pm_ddeaef5598ebef7d", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "0f58542b37657add"}', 4900, 'usd', '2100-03-04 09:00:07.575126+00', '2100-03-04 09:00:39.575534+00', true, 'declined', '2100-03-04 09:00:07.581983+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_04a9083542e8c35f', NULL),
	('6cf55f804b3e45dbb9cbd7f6d835084e', 'extended', 'f613c2aa92414112a2e647e27f661914', 'in_8c04b6b6fe81ba29', 'schedule', 'dunning', '{"id": "pm_a18ff0101d96ade2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "e17085d2418514b9"}', 4900, 'usd', '2100-03-04 09:01:42.73155+00', '2100-03-04 09:02:14.732008+00', true, 'declined', '2100-03-04 09:01:42.739969+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_ba334c148e46d80d', NULL),
	('9a70997ec2674784bce7fa6ccbe6d200', 'request-lost', 'bf3754ca2adc4ded99a9e2108b308756', 'in_f74458d5efcccafc', 'stripe', 'stripe', '{"id": "pm_7963a5a0bde5f7a2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c997faa87a55c0de"}', 4900, 'usd', '2100-03-05 14:24:50.152575+00', '2100-03-05 14:24:50.176817+00', true, 'declined', '2100-03-05 14:24:50.176817+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_d168c134df3638f0', NULL),
	('2d80b18d28bd4a3aa89220c117b61c40', 'warned', '384d673aa49e47a2bef35b913826a541', 'in_e2c7d9d8006d6aba', 'schedule', 'dunning', '{"id": "pm_3dd4c65f04a85beb", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "46514e7f5f481200"}', 4900, 'usd', '2100-03-04 12:00:16.613021+00', '2100-03-04 12:00:48.613406+00', true, 'declined', '2100-03-04 12:00:16.619914+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_6ac1d10e50625606', NULL),
	('49164c931b844c71aea4b8fcb212d092', 'early', 'c913aaae8b084bcb9e94dcd5eb629383', 'in_c009444fa681a9d6', 'stripe', 'stripe', '{"id": "pm_de7a4a81a1da694e", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "33499e6f7b567860"}', 4900, 'usd', '2100-03-05 14:24:10.080184+00', '2100-03-05 14:24:10.204366+00', true, 'declined', '2100-03-05 14:24:10.204366+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_d4855dd57a666813', NULL),
	('b3d38dec96cf4d9ebc9fc908fcdf02c2', 'new-card', '3d80817740f24af3871db875cf3926f3', 'in_485457c53563aabb', 'new_card', 'dunning', '{"id": "pm_6496fe6d5d8330ce", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f16d4efbaf802b8d"}', 4900, 'usd', '2100-03-05 14:24:10.189566+00', '2100-03-05 14:24:42.189947+00', true, 'declined', '2100-03-05 14:24:10.243143+00', '{"code": "do_not_honor", "advice": null, "network_advice": null}', 'ch_bbfa735d202b0826', NULL),
	('24c524c3fabc46f3b5603a71bd37b6ff', 'answer-lost', '316498c588434307b0eb2f25ddc42fb7', 'in_0cbb51ac9ea9c57c', 'stripe', 'stripe', '{"id": "pm_3c26a8ca8e22b89d", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "10c0e1751a79546d"}', 4900, 'usd', '2100-03-05 14:24:30.120676+00', '2100-03-05 14:24:30.144797+00', true, 'declined', '2100-03-05 14:24:30.144797+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_7c21d2fb760101a8', NULL),
	('203ebfb494cb4050b05f961df4440b09', 'unreachable', '189c41a76e36408caf20640cbe2f33b7', 'in_a8c0f4120ad3bb1e', 'stripe', 'stripe', '{"id": "pm_b022f268eb820687", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "2cb0c11bd1b8798f"}', 4900, 'usd', '2100-03-05 14:26:10.848661+00', '2100-03-05 14:26:10.880422+00', true, 'declined', '2100-03-05 14:26:10.880422+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_6f1062f2743b84e8', NULL),
	('d986252a1f6e4b079bacbcf1370ab2e5', 'sending', '3670864b6b2d4b5b8a38efa623eb6cc9', 'in_8194e07a25745b0b', 'stripe', 'stripe', '{"id": "pm_81e911d21759a88f", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c906af12e4ce0a54"}', 4900, 'usd', '2100-03-05 15:26:32.838323+00', '2100-03-05 15:26:32.865861+00', true, 'declined', '2100-03-05 15:26:32.865861+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_2941d27bc323c0cf', NULL),
	('813cb4b9e2044b64be06eb4cc3c77be7', 'renewed', 'a77d68a7b793462b8e583196f0ca8387', 'in_b8c1e0300af93505', 'stripe', 'stripe', '{"id": "pm_6e9d8adca71d9964", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b239cd384eb48e1b"}', 4900, 'usd', '2100-03-05 14:24:10.080157+00', '2100-03-05 14:24:10.22257+00', true, 'declined', '2100-03-05 14:24:10.22257+00', '{"code": "lost_card", "advice": null, "network_advice": null}', 'ch_85426e332c39b8c9', NULL),
	('2561813f404d48a38c52facb1284ae79', 'paused', '9c09989f75744c338e30ef65480953dc', 'in_a6323093299b7eca', 'stripe', 'stripe', '{"id": "pm_fdf7e3a1db9b450e", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "918bc020416ab08f"}', 4900, 'usd', '2100-03-05 14:25:10.18441+00', '2100-03-05 14:25:10.208546+00', true, 'declined', '2100-03-05 14:25:10.208546+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_0ca2f8a6819b01fb', NULL),
	('6e20ab23d5fb4b6fa30991fce9f33315', 'suspended', 'd472fbefa813402288d16408e90b448b', 'in_3c586ab90907c75a', 'stripe', 'stripe', '{"id": "pm_40c0167c74f97bed", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "2bd83a50d97c350e"}', 4900, 'usd', '2100-03-05 14:25:30.268568+00', '2100-03-05 14:25:30.301067+00', true, 'declined', '2100-03-05 14:25:30.301067+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_2e52459b786b9dbb', NULL),
	('18aa4bef800344d0a31614e50e4e8437', 'in-checkout', 'd605e8ce845e4a6b942083322bf5e4fb', 'in_d29c8ff550112f73', 'stripe', 'stripe', '{"id": "pm_7ce2ee76d99a2c06", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "dcae24edf7bf5f6b"}', 4900, 'usd', '2100-03-05 14:26:30.891945+00', '2100-03-05 14:26:30.917455+00', true, 'declined', '2100-03-05 14:26:30.917455+00', '{"code": "lost_card", "advice": null, "network_advice": null}', 'ch_2bb24b0f6645540e', NULL),
	('6930fbc2a4da41e59b0721c0673ddb1b', 'paid-in-stripe', 'b866a081be55434fb8777dfbf2a7c978', 'in_9006bd208d330dd7', 'stripe', 'stripe', '{"id": "pm_895ef34298c3f205", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f580e24604d4b24c"}', 4900, 'usd', '2100-03-05 14:27:31.847122+00', '2100-03-05 14:27:31.87611+00', true, 'declined', '2100-03-05 14:27:31.87611+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_0b57d18809305d7c', NULL),
	('e7b219504b8b45f587f36f3a4be557bb', 'backup', '7817d834b7134317a3fc23148c68a708', 'in_14f2c39d53ec4abf', 'stripe', 'stripe', '{"id": "pm_8e70768857d1c3b5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "d2577bfc6c516999"}', 4900, 'usd', '2100-03-05 14:25:50.406112+00', '2100-03-05 14:25:50.435085+00', true, 'declined', '2100-03-05 14:25:50.435085+00', '{"code": "lost_card", "advice": null, "network_advice": null}', 'ch_d51cf5f2f8fdad61', NULL),
	('f44b1b0fff604271ab6a5522ef24be5e', 'replaced', '051c430b6fa4418f8e49424f2813f8b1', 'in_842fa7c0ef5ce03d', 'stripe', 'stripe', '{"id": "pm_d994d5cae872b819", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b1a66c3fb6a1cfd2"}', 4900, 'usd', '2100-03-05 14:26:50.975456+00', '2100-03-05 14:26:51.001327+00', true, 'declined', '2100-03-05 14:26:51.001327+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_2df0cbbaff1817ec', NULL),
	('155d5fc541854720b3770a87e68aa4a5', 'erased', '84017ab3f65b483697cee3eb3637f056', 'in_781f7ca4d62078fe', 'stripe', 'stripe', '{"id": "pm_ebabef6a1172c6a6", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "ece4790f192e370d"}', 4900, 'usd', '2100-03-05 14:28:31.970503+00', '2100-03-05 14:28:32.049803+00', true, 'declined', '2100-03-05 14:28:32.049803+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_054f8b9eb32accb9', NULL),
	('57150bafde5b4a95a5dc6943e53f20ad', 'processing', '320816c41008487b93aa6022430e1cc7', 'in_0715f1f0eb118032', 'stripe', 'stripe', '{"id": "pm_932e61d303c07470", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "e521ca729be6ea74"}', 4900, 'usd', '2100-03-05 14:25:50.406129+00', '2100-03-05 14:25:50.458547+00', true, 'declined', '2100-03-05 14:25:50.458547+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_586db75cc88e6425', NULL),
	('779faa36872e4f389389ca1533ae0527', 'processing', '320816c41008487b93aa6022430e1cc7', 'in_0715f1f0eb118032', 'new_card', 'member:owner', '{"id": "pm_09091906e9d84243", "kind": "bank debit", "type": "sepa_debit", "brand": null, "last4": "4242", "source": false, "country": null, "expires": null, "excluded": false, "real_card": null, "fingerprint": "c4082b4626466548"}', 4900, 'usd', '2100-03-05 14:26:10.736767+00', '2100-03-05 14:26:42.737182+00', true, 'processing', '2100-03-05 14:26:10.784571+00', NULL, NULL, '2100-03-05 14:26:10.442776+00'),
	('d64de6ff9b3e4675854ef878b19c2489', 'replaced', '051c430b6fa4418f8e49424f2813f8b1', 'in_ea35b7c74727ace3', 'owner', 'member:owner', '{"id": "pm_d994d5cae872b819", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b1a66c3fb6a1cfd2"}', 4900, 'usd', '2100-03-05 14:27:11.582871+00', '2100-03-05 14:27:43.58336+00', true, 'declined', '2100-03-05 14:27:11.634998+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_3d1e0a3a88f4f1c8', '2100-03-05 14:27:10.996615+00'),
	('321807f1702b4370a5c9cd4a58bd23f9', 'retried', '5505af51d32140f89cc8bc150387090d', 'in_2b518307692f2206', 'stripe', 'stripe', '{"id": "pm_4cb1ddd1f9625e06", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b3d48f0f9dc02151"}', 4900, 'usd', '2100-03-05 14:27:11.698855+00', '2100-03-05 14:27:11.738923+00', true, 'declined', '2100-03-05 14:27:11.738923+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_26de7d3098e38d50', NULL),
	('4a02b0ae7d7841ab91a1615163baeef6', 'retried', '5505af51d32140f89cc8bc150387090d', 'in_2b518307692f2206', 'operator', 'dunning (operator)', '{"id": "pm_4cb1ddd1f9625e06", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b3d48f0f9dc02151"}', 4900, 'usd', '2100-03-05 14:27:31.734019+00', '2100-03-05 14:28:03.734433+00', true, 'declined', '2100-03-05 14:27:31.78386+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_1de1713d6c500478', '2100-03-05 14:27:31.728343+00'),
	('a4066ef4c7c54e43aa3d55df360258a9', 'voided', 'ce56649e328941549ffefe149d3b6ac1', 'in_b008cfa4094c21e2', 'stripe', 'stripe', '{"id": "pm_e8d82c22cef5f1ab", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "1ad067adec1423ff"}', 4900, 'usd', '2100-03-05 14:27:51.886572+00', '2100-03-05 14:27:51.967734+00', true, 'declined', '2100-03-05 14:27:51.967734+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_2c8d9241c40e3dc9', NULL),
	('4518540935b84ddfa491a6734f6db002', 'cancelled', '9a63bb0948214c8997b6be0fa48364bf', 'in_1a2664dab2959899', 'stripe', 'stripe', '{"id": "pm_660850cc597645e7", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f5e8e5c76de50e8a"}', 4900, 'usd', '2100-03-05 14:28:11.929249+00', '2100-03-05 14:28:11.961629+00', true, 'declined', '2100-03-05 14:28:11.961629+00', '{"code": "insufficient_funds", "advice": null, "network_advice": null}', 'ch_abf02ae365e2c46e', NULL),
	('53977eefe419445596f7287a0e2648f2', 'answer-lost', '316498c588434307b0eb2f25ddc42fb7', 'in_0cbb51ac9ea9c57c', 'owner', 'member:owner', '{"id": "pm_3c26a8ca8e22b89d", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "10c0e1751a79546d"}', 4900, 'usd', '2100-03-05 15:26:52.863123+00', '2100-03-05 15:26:53.877524+00', true, NULL, NULL, NULL, NULL, '2100-03-05 15:26:52.85917+00'),
	('8a7585edb39c46a69c1f5e00ee053fc8', 'request-lost', 'bf3754ca2adc4ded99a9e2108b308756', 'in_f74458d5efcccafc', 'owner', 'member:owner', '{"id": "pm_7963a5a0bde5f7a2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c997faa87a55c0de"}', 4900, 'usd', '2100-03-05 15:26:53.936575+00', '2100-03-05 15:26:54.950332+00', true, NULL, NULL, NULL, NULL, '2100-03-05 15:26:53.886838+00');
INSERT INTO public.card_setups VALUES
	('cs_0794a446d9bd2af8', 'in-checkout', 'member:owner', '2100-03-05 14:26:50.953911+00', NULL, false, 'seti_561a336c61022596', NULL, NULL, NULL);
INSERT INTO public.card_warnings VALUES
	('0afea355425e41f3802d6b20fa3a498e', 'expiring', 'sub_ca7b6bf4b77d9b47', '{"id": "pm_f883fee4cf2142d0", "kind": "card", "type": "card", "brand": "Visa", "last4": "4242", "source": false, "country": "US", "expires": "2100-03", "excluded": false, "real_card": null, "fingerprint": "89dfdba4aac738d7"}', 'usd', '2100-04-05 09:00:01+00', '2100-02-24 09:00:01+00', NULL, 1, '2100-03-01 09:00:01.589683+00', NULL);
INSERT INTO public.cases VALUES
	('fbf44e2f8c3f43158ba3298a816c08f1', 'recovered', false, '2100-03-01 09:01:21.504761+00', '2100-03-05 09:01:21.504761+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-01T09:01:21.544477Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-02T09:01:26.514825Z", "key": "recovered@2100-03-05", "stage": "recovered"}]', '[]', NULL, '2100-03-02 09:01:26.429862+00', 'recovered', 'insufficient_funds', 'retry', 2, '2100-03-01 09:01:21.504761+00', NULL, '2100-03-05 09:01:21.504761+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('9c09989f75744c338e30ef65480953dc', 'paused', false, '2100-03-05 14:25:10.18441+00', '2100-03-09 14:25:10.18441+00', NULL, NULL, '2100-03-07 23:59:59+00', true, true, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:25:10.222703Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 14:25:10.18441+00', NULL, '2100-03-09 14:25:10.18441+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('04faf34db9af498d860fdfcb36f6c00e', 'cancelled-by-policy', false, '2100-03-01 09:01:01.472792+00', '2100-03-04 09:01:01.472792+00', '2100-03-03 09:01:07.475099+00', NULL, NULL, false, false, NULL, false, '2100-03-04 09:01:01.528035+00', '{"when": null, "on_expiry": "cancel", "reminders": [2], "grace_days": 3, "charge_days": [1], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-01T09:01:01.513455Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-02T09:01:07.616345Z", "key": "day_19@2100-03-04", "stage": "day_19"}, {"at": "2100-03-04T09:01:01.742635Z", "key": "restricted@2100-03-04", "stage": "restricted"}]', '["sub_13250770201e69d4"]', NULL, '2100-03-04 09:01:01.550952+00', 'cancelled', 'insufficient_funds', NULL, 2, '2100-03-01 09:01:01.472792+00', '2100-03-04 09:01:01.472792+00', '2100-03-04 09:01:01.472792+00', NULL, NULL, NULL, NULL, NULL, 'strict', NULL, DEFAULT),
	('4d8a9de98c3c47fe9233fb2f1579c238', 'restricted', false, '2100-03-01 09:00:01.318548+00', '2100-03-05 09:00:01.318548+00', '2100-03-04 09:00:07.570409+00', NULL, NULL, false, false, NULL, false, '2100-03-05 09:00:01.377381+00', '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-01T09:00:01.506929Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-03T09:00:07.650236Z", "key": "day_19@2100-03-05", "stage": "day_19"}, {"at": "2100-03-05T09:00:01.458028Z", "key": "restricted@2100-03-05", "stage": "restricted"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-01 09:00:01.318548+00', '2100-03-05 09:00:01.318548+00', '2100-03-05 09:00:01.318548+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('3d80817740f24af3871db875cf3926f3', 'new-card', false, '2100-03-01 09:00:41.438554+00', '2100-03-05 09:00:41.438554+00', '2100-03-04 09:00:44.505843+00', NULL, NULL, false, false, NULL, false, '2100-03-05 09:00:41.454281+00', '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-01T09:00:41.479734Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-03T09:00:44.586331Z", "key": "day_19@2100-03-05", "stage": "day_19"}, {"at": "2100-03-05T09:00:41.532842Z", "key": "restricted@2100-03-05", "stage": "restricted"}]', '[]', NULL, NULL, NULL, 'lost_card', NULL, 2, '2100-03-01 09:00:41.438554+00', '2100-03-05 09:00:41.438554+00', '2100-03-05 09:00:41.438554+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('f613c2aa92414112a2e647e27f661914', 'extended', false, '2100-03-01 09:01:41.538103+00', '2100-03-09 23:59:59+00', '2100-03-05 09:01:42.723817+00', NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-01T09:01:41.577512Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-01 09:01:41.538103+00', NULL, '2100-03-09 23:59:59+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('c913aaae8b084bcb9e94dcd5eb629383', 'early', false, '2100-03-05 14:24:10.080184+00', '2100-03-09 14:24:10.080184+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:24:10.224868Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 14:24:10.080184+00', NULL, '2100-03-09 14:24:10.080184+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('a77d68a7b793462b8e583196f0ca8387', 'renewed', false, '2100-03-01 09:00:21.401177+00', '2100-03-05 09:00:21.401177+00', '2100-03-04 09:00:26.148902+00', NULL, NULL, false, false, NULL, false, '2100-03-05 09:00:21.461893+00', '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-01T09:00:21.449585Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-03T09:00:26.227546Z", "key": "day_19@2100-03-05", "stage": "day_19"}, {"at": "2100-03-05T09:00:21.537786Z", "key": "restricted@2100-03-05", "stage": "restricted"}, {"at": "2100-03-05T14:24:10.245961Z", "key": "restricted@2100-03-05#2", "stage": "restricted"}]', '[]', NULL, NULL, NULL, 'lost_card', NULL, 2, '2100-03-01 09:00:21.401177+00', '2100-03-05 09:00:21.401177+00', '2100-03-05 09:00:21.401177+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('d472fbefa813402288d16408e90b448b', 'suspended', false, '2100-03-05 14:25:30.268568+00', '2100-03-09 14:25:30.268568+00', NULL, NULL, NULL, true, true, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:25:30.317141Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 14:25:30.268568+00', NULL, '2100-03-09 14:25:30.268568+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('d605e8ce845e4a6b942083322bf5e4fb', 'in-checkout', false, '2100-03-05 14:26:30.891945+00', '2100-03-09 14:26:30.891945+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:26:30.931532Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'lost_card', NULL, 2, '2100-03-05 14:26:30.891945+00', NULL, '2100-03-09 14:26:30.891945+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('189c41a76e36408caf20640cbe2f33b7', 'unreachable', false, '2100-03-05 14:26:10.848661+00', '2100-03-09 14:26:10.848661+00', NULL, NULL, NULL, false, false, NULL, true, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:26:10.902188Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 14:26:10.848661+00', '2100-03-09 14:26:10.848661+00', '2100-03-09 14:26:10.848661+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('384d673aa49e47a2bef35b913826a541', 'warned', false, '2100-03-03 12:00:10.020013+00', '2100-03-07 12:00:10.020013+00', '2100-03-05 12:00:16.60684+00', NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-03T12:00:10.057767Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-05T12:00:16.687592Z", "key": "day_19@2100-03-07", "stage": "day_19"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-03 12:00:10.020013+00', '2100-03-07 12:00:10.020013+00', '2100-03-07 12:00:10.020013+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('316498c588434307b0eb2f25ddc42fb7', 'answer-lost', false, '2100-03-05 14:24:30.120676+00', '2100-03-09 14:24:30.120676+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:24:30.158420Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 14:24:30.120676+00', NULL, '2100-03-09 14:24:30.120676+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('84017ab3f65b483697cee3eb3637f056', 'erased', false, '2100-03-05 14:28:31.970503+00', '2100-03-09 14:28:31.970503+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:28:32.072293Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, '2100-03-05 14:28:52.00137+00', 'cancelled', 'insufficient_funds', NULL, 2, '2100-03-05 14:28:31.970503+00', NULL, '2100-03-09 14:28:31.970503+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('bf3754ca2adc4ded99a9e2108b308756', 'request-lost', false, '2100-03-05 14:24:50.152575+00', '2100-03-09 14:24:50.152575+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:24:50.190908Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 14:24:50.152575+00', NULL, '2100-03-09 14:24:50.152575+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('ce56649e328941549ffefe149d3b6ac1', 'voided', false, '2100-03-05 14:27:51.886572+00', '2100-03-09 14:27:51.886572+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:27:51.986218Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, '2100-03-05 14:28:11.929265+00', 'voided', 'insufficient_funds', NULL, 2, '2100-03-05 14:27:51.886572+00', NULL, '2100-03-09 14:27:51.886572+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('7817d834b7134317a3fc23148c68a708', 'backup', false, '2100-03-05 14:25:50.406112+00', '2100-03-09 14:25:50.406112+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": true, "collect_unused": false, "stripe_retries": "take_over", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": 40}', '[{"at": "2100-03-05T14:25:50.544929Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'lost_card', NULL, 2, '2100-03-05 14:25:50.406112+00', NULL, '2100-03-09 14:25:50.406112+00', NULL, NULL, NULL, NULL, NULL, 'keen', NULL, DEFAULT),
	('320816c41008487b93aa6022430e1cc7', 'processing', false, '2100-03-05 14:25:50.406129+00', '2100-03-09 14:25:50.406129+00', NULL, NULL, NULL, false, true, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:25:50.479029Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 14:25:50.406129+00', NULL, '2100-03-09 14:25:50.406129+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('051c430b6fa4418f8e49424f2813f8b1', 'replaced', false, '2100-03-05 14:26:50.975456+00', '2100-03-09 14:26:50.975456+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:26:51.016078Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 14:26:50.975456+00', NULL, '2100-03-09 14:26:50.975456+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('5505af51d32140f89cc8bc150387090d', 'retried', false, '2100-03-05 14:27:11.698855+00', '2100-03-09 14:27:11.698855+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:27:11.755177Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 14:27:11.698855+00', NULL, '2100-03-09 14:27:11.698855+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('b866a081be55434fb8777dfbf2a7c978', 'paid-in-stripe', false, '2100-03-05 14:27:31.847122+00', '2100-03-09 14:27:31.847122+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:27:31.893283Z", "key": "first_failure", "stage": "first_failure"}, {"at": "2100-03-05T14:27:52.007886Z", "key": "recovered@2100-03-09", "stage": "recovered"}]', '[]', NULL, '2100-03-05 14:27:51.886589+00', 'recovered', 'insufficient_funds', 'in_stripe', 2, '2100-03-05 14:27:31.847122+00', NULL, '2100-03-09 14:27:31.847122+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('9a63bb0948214c8997b6be0fa48364bf', 'cancelled', false, '2100-03-05 14:28:11.929249+00', '2100-03-09 14:28:11.929249+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[{"at": "2100-03-05T14:28:11.980198Z", "key": "first_failure", "stage": "first_failure"}]', '[]', NULL, '2100-03-05 14:28:31.97052+00', 'cancelled', 'insufficient_funds', NULL, 2, '2100-03-05 14:28:11.929249+00', NULL, '2100-03-09 14:28:11.929249+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('3670864b6b2d4b5b8a38efa623eb6cc9', 'sending', false, '2100-03-05 15:26:32.838323+00', '2100-03-09 15:26:32.838323+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[]', '[]', NULL, NULL, NULL, 'insufficient_funds', NULL, 2, '2100-03-05 15:26:32.838323+00', NULL, '2100-03-09 15:26:32.838323+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT),
	('64395555f252483698299b2fd187a0d6', 'in-outbox', false, '2100-03-05 15:26:55.009578+00', '2100-03-09 15:26:55.009578+00', NULL, NULL, NULL, false, false, NULL, false, NULL, '{"when": null, "on_expiry": "restrict", "reminders": [2], "grace_days": 4, "charge_days": [1, 3], "minor_percent": 10, "backup_methods": false, "collect_unused": false, "stripe_retries": "stand_back", "confirm_recovery": true, "cancel_after_days": null, "expiry_warning_days": null}', '[]', '[]', NULL, NULL, NULL, NULL, NULL, 2, '2100-03-05 15:26:55.009578+00', NULL, '2100-03-09 15:26:55.009578+00', NULL, NULL, NULL, NULL, NULL, 'default', NULL, DEFAULT);
INSERT INTO public.events VALUES
	('evt_402cde8c454b2dc1', 'customer.subscription.created', 'cus_a9885b7be074feda', NULL, 'applied', NULL, '2100-03-01 09:00:01.229114+00', false),
	('evt_37d44fb221392e80', 'customer.subscription.created', 'cus_3b90bb562c7ce520', NULL, 'applied', NULL, '2100-03-01 09:00:01.238734+00', false),
	('evt_6783bf5f51dd1714', 'invoice.finalized', 'cus_3b90bb562c7ce520', NULL, 'applied', NULL, '2100-03-01 09:00:01.293952+00', false),
	('evt_3f05d0db3b6a9444', 'invoice.payment_failed', 'cus_3b90bb562c7ce520', NULL, 'applied', NULL, '2100-03-01 09:00:01.300865+00', false),
	('evt_21146621ed08b0ed', 'customer.subscription.updated', 'cus_3b90bb562c7ce520', NULL, 'applied', NULL, '2100-03-01 09:00:01.302175+00', false),
	('evt_d105fb9603209b94', 'customer.subscription.created', 'cus_9b79ebd324464926', NULL, 'applied', NULL, '2100-03-01 09:00:21.387109+00', false),
	('evt_e5120876b8a8bf2e', 'invoice.finalized', 'cus_9b79ebd324464926', NULL, 'applied', NULL, '2100-03-01 09:00:21.39371+00', false),
	('evt_4b40e3789f6e0738', 'customer.subscription.updated', 'cus_9b79ebd324464926', NULL, 'applied', NULL, '2100-03-01 09:00:21.394778+00', false),
	('evt_6acd21517b23583b', 'invoice.payment_failed', 'cus_9b79ebd324464926', NULL, 'applied', NULL, '2100-03-01 09:00:21.394777+00', false),
	('evt_50e7912d3715ab15', 'customer.subscription.created', 'cus_7ed7c03e3361e9c0', NULL, 'applied', NULL, '2100-03-01 09:00:41.425038+00', false),
	('evt_f7a123e6fb99e8dd', 'invoice.finalized', 'cus_7ed7c03e3361e9c0', NULL, 'applied', NULL, '2100-03-01 09:00:41.432025+00', false),
	('evt_7179fc43ae0c5765', 'invoice.payment_failed', 'cus_7ed7c03e3361e9c0', NULL, 'applied', NULL, '2100-03-01 09:00:41.433212+00', false),
	('evt_a7d1f65dadee450d', 'customer.subscription.updated', 'cus_7ed7c03e3361e9c0', NULL, 'applied', NULL, '2100-03-01 09:00:41.433213+00', false),
	('evt_b7c422e1e34a1e10', 'customer.subscription.created', 'cus_11d63d44667297ee', NULL, 'applied', NULL, '2100-03-01 09:01:01.460111+00', false),
	('evt_d546c2459f5d9d3b', 'invoice.finalized', 'cus_11d63d44667297ee', NULL, 'applied', NULL, '2100-03-01 09:01:01.466739+00', false),
	('evt_cc6607793b1c9918', 'invoice.payment_failed', 'cus_11d63d44667297ee', NULL, 'applied', NULL, '2100-03-01 09:01:01.467843+00', false),
	('evt_fe1e5fd52cfab41c', 'customer.subscription.updated', 'cus_11d63d44667297ee', NULL, 'applied', NULL, '2100-03-01 09:01:01.467844+00', false),
	('evt_58ccdf62e45ff89c', 'customer.subscription.created', 'cus_6216bbb64c1fb586', NULL, 'applied', NULL, '2100-03-01 09:01:21.493133+00', false),
	('evt_2f2890f5bf7f085c', 'invoice.finalized', 'cus_6216bbb64c1fb586', NULL, 'applied', NULL, '2100-03-01 09:01:21.499419+00', false),
	('evt_c94f309728616db5', 'customer.subscription.updated', 'cus_6216bbb64c1fb586', NULL, 'applied', NULL, '2100-03-01 09:01:21.500474+00', false),
	('evt_a254078fabe26e62', 'customer.subscription.created', 'cus_aef324ef3e6c5b73', NULL, 'applied', NULL, '2100-03-01 09:01:41.525226+00', false),
	('evt_7d64998a9447ac72', 'invoice.finalized', 'cus_aef324ef3e6c5b73', NULL, 'applied', NULL, '2100-03-01 09:01:41.531851+00', false),
	('evt_a1395fe302568653', 'invoice.paid', 'cus_6216bbb64c1fb586', NULL, 'applied', NULL, '2100-03-02 09:01:21.527416+00', true),
	('evt_0eb921e738669b0e', 'invoice.payment_failed', 'cus_aef324ef3e6c5b73', NULL, 'applied', NULL, '2100-03-02 09:01:41.558909+00', false),
	('evt_165dfb205ecc1bd4', 'customer.subscription.created', 'cus_2130282eae4cbfa2', NULL, 'applied', NULL, '2100-03-03 12:00:10.007776+00', false),
	('evt_49b0e2a156314428', 'invoice.finalized', 'cus_2130282eae4cbfa2', NULL, 'applied', NULL, '2100-03-03 12:00:10.014041+00', false),
	('evt_e331105596ca0c31', 'invoice.payment_failed', 'cus_6216bbb64c1fb586', NULL, 'applied', NULL, '2100-03-01 09:01:21.500473+00', false),
	('evt_097726c8b606d323', 'invoice.payment_failed', 'cus_aef324ef3e6c5b73', NULL, 'applied', NULL, '2100-03-01 09:01:41.532986+00', false),
	('evt_d73c060dbb94d7ae', 'customer.subscription.updated', 'cus_aef324ef3e6c5b73', NULL, 'applied', NULL, '2100-03-01 09:01:41.532987+00', false),
	('evt_3321633cf7d0014b', 'invoice.payment_failed', 'cus_3b90bb562c7ce520', NULL, 'applied', NULL, '2100-03-02 09:00:01.343973+00', false),
	('evt_2ce1b5825b40be65', 'invoice.payment_failed', 'cus_11d63d44667297ee', NULL, 'applied', NULL, '2100-03-02 09:01:01.492859+00', false),
	('evt_1b0c6c6879fde077', 'invoice.payment_succeeded', 'cus_6216bbb64c1fb586', NULL, 'applied', NULL, '2100-03-02 09:01:21.528699+00', false),
	('evt_26f0e4dd0d8d0f95', 'customer.subscription.updated', 'cus_6216bbb64c1fb586', NULL, 'applied', NULL, '2100-03-02 09:01:21.528698+00', false),
	('evt_2641c01631d5b3a4', 'invoice.payment_failed', 'cus_11d63d44667297ee', NULL, 'applied', NULL, '2100-03-03 09:01:01.493444+00', false),
	('evt_b24c150a19f76656', 'invoice.payment_failed', 'cus_2130282eae4cbfa2', NULL, 'applied', NULL, '2100-03-03 12:00:10.015392+00', false),
	('evt_de403c1e19745522', 'invoice.payment_failed', 'cus_aef324ef3e6c5b73', NULL, 'applied', NULL, '2100-03-04 09:01:41.561405+00', false),
	('evt_6fe21f0dcbe7f306', 'customer.subscription.created', 'cus_cfa541e228a17bb8', NULL, 'applied', NULL, '2100-03-05 14:24:10.021357+00', false),
	('evt_afe8225001232b09', 'invoice.finalized', 'cus_cfa541e228a17bb8', NULL, 'applied', NULL, '2100-03-05 14:24:10.023998+00', false),
	('evt_150f32bb1dbdae3f', 'invoice.paid', 'cus_cfa541e228a17bb8', NULL, 'applied', NULL, '2100-03-05 14:24:10.025728+00', false),
	('evt_1bf6dba590508689', 'invoice.payment_succeeded', 'cus_cfa541e228a17bb8', NULL, 'applied', NULL, '2100-03-05 14:24:10.025729+00', false),
	('evt_7c3d568632706938', 'customer.subscription.created', 'cus_dee0ff937ba47c79', NULL, 'applied', NULL, '2100-03-05 14:24:10.026737+00', false),
	('evt_90de19c2976d4d5e', 'invoice.finalized', 'cus_dee0ff937ba47c79', NULL, 'applied', NULL, '2100-03-05 14:24:10.072483+00', false),
	('evt_edbfa69212f2d822', 'invoice.payment_failed', 'cus_7ed7c03e3361e9c0', NULL, 'applied', NULL, '2100-03-05 14:24:10.195068+00', false),
	('evt_058d71d0cfb18402', 'customer.subscription.updated', 'cus_1059f85e4db9df05', NULL, 'applied', NULL, '2100-03-05 14:24:30.116642+00', false),
	('evt_7ac5424b30e1505d', 'invoice.payment_failed', 'cus_1059f85e4db9df05', NULL, 'applied', NULL, '2100-03-05 14:24:30.116641+00', false),
	('evt_8eddc7002aca0363', 'invoice.payment_failed', 'cus_08669bfe408b4ce2', NULL, 'applied', NULL, '2100-03-05 14:24:50.147947+00', false),
	('evt_92bbf197331c19d7', 'customer.subscription.created', 'cus_381701d673c61752', NULL, 'applied', NULL, '2100-03-05 14:25:10.17292+00', false),
	('evt_8fcee640f4e14d22', 'invoice.finalized', 'cus_381701d673c61752', NULL, 'applied', NULL, '2100-03-05 14:25:10.179027+00', false),
	('evt_e4bf37f29a78d18c', 'customer.subscription.created', 'cus_90ef0c6a28a05c8e', NULL, 'applied', NULL, '2100-03-05 14:25:30.214561+00', false),
	('evt_dc33968192ba6424', 'invoice.finalized', 'cus_90ef0c6a28a05c8e', NULL, 'applied', NULL, '2100-03-05 14:25:30.261999+00', false),
	('evt_11a55ab65b7fe18d', 'invoice.finalized', 'cus_fcaa7bf7de696dfc', NULL, 'applied', NULL, '2100-03-05 14:25:50.349604+00', false),
	('evt_d3b4ef6219046e7d', 'customer.subscription.updated', 'cus_2130282eae4cbfa2', NULL, 'applied', NULL, '2100-03-03 12:00:10.016141+00', false),
	('evt_090a4c67d91413d7', 'invoice.payment_failed', 'cus_3b90bb562c7ce520', NULL, 'applied', NULL, '2100-03-04 09:00:01.33761+00', false),
	('evt_e0e8006d3dff7f71', 'customer.subscription.deleted', 'cus_11d63d44667297ee', NULL, 'applied', NULL, '2100-03-04 09:01:01.548726+00', false),
	('evt_bbcdd7128bca7ae7', 'invoice.payment_failed', 'cus_2130282eae4cbfa2', NULL, 'applied', NULL, '2100-03-04 12:00:10.0398+00', false),
	('evt_09530bb4f9ba1095', 'invoice.finalized', 'cus_9b79ebd324464926', NULL, 'applied', NULL, '2100-03-05 14:24:10.011393+00', false),
	('evt_8c087099a29960d9', 'invoice.payment_failed', 'cus_9b79ebd324464926', NULL, 'applied', NULL, '2100-03-05 14:24:10.015503+00', false),
	('evt_0afb688dbbc692a1', 'customer.updated', 'cus_7ed7c03e3361e9c0', NULL, 'applied', NULL, '2100-03-05 14:24:10.01777+00', false),
	('evt_01580697da9985da', 'invoice.payment_failed', 'cus_dee0ff937ba47c79', NULL, 'applied', NULL, '2100-03-05 14:24:10.073606+00', false),
	('evt_b2c7f58c4eba6bdc', 'customer.subscription.updated', 'cus_dee0ff937ba47c79', NULL, 'applied', NULL, '2100-03-05 14:24:10.073607+00', false),
	('evt_c4ff0733adce9449', 'customer.subscription.created', 'cus_1059f85e4db9df05', NULL, 'applied', NULL, '2100-03-05 14:24:30.110176+00', false),
	('evt_af5482c83deec4d8', 'invoice.finalized', 'cus_1059f85e4db9df05', NULL, 'applied', NULL, '2100-03-05 14:24:30.115541+00', false),
	('evt_13b9a932e60d0624', 'customer.subscription.created', 'cus_08669bfe408b4ce2', NULL, 'applied', NULL, '2100-03-05 14:24:50.139927+00', false),
	('evt_c6f84632b405ea22', 'invoice.finalized', 'cus_08669bfe408b4ce2', NULL, 'applied', NULL, '2100-03-05 14:24:50.146627+00', false),
	('evt_d8b956d1f7fe4ee4', 'customer.subscription.updated', 'cus_08669bfe408b4ce2', NULL, 'applied', NULL, '2100-03-05 14:24:50.148656+00', false),
	('evt_0a1548734bd29c26', 'invoice.payment_failed', 'cus_381701d673c61752', NULL, 'applied', NULL, '2100-03-05 14:25:10.180062+00', false),
	('evt_80886e34d6bc6076', 'customer.subscription.updated', 'cus_381701d673c61752', NULL, 'applied', NULL, '2100-03-05 14:25:10.180063+00', false),
	('evt_3ed9862af7840fc5', 'customer.subscription.updated', 'cus_90ef0c6a28a05c8e', NULL, 'applied', NULL, '2100-03-05 14:25:30.263164+00', false),
	('evt_6ef62e80b039070f', 'invoice.payment_failed', 'cus_90ef0c6a28a05c8e', NULL, 'applied', NULL, '2100-03-05 14:25:30.263163+00', false),
	('evt_e32dd1441c338623', 'customer.subscription.created', 'cus_fcaa7bf7de696dfc', NULL, 'applied', NULL, '2100-03-05 14:25:50.299433+00', false),
	('evt_81f02053b9387fc7', 'invoice.payment_failed', 'cus_782e7eb49d3e7eb8', NULL, 'applied', NULL, '2100-03-05 14:25:50.400706+00', false),
	('evt_cbe279b9010f21b3', 'customer.subscription.updated', 'cus_782e7eb49d3e7eb8', NULL, 'applied', NULL, '2100-03-05 14:25:50.400707+00', false),
	('evt_3d5f750ed0dc7e09', 'customer.updated', 'cus_782e7eb49d3e7eb8', NULL, 'applied', NULL, '2100-03-05 14:26:10.592193+00', false),
	('evt_60b3802e840d31bc', 'customer.subscription.updated', 'cus_782e7eb49d3e7eb8', NULL, 'applied', NULL, '2100-03-05 14:26:10.646441+00', false),
	('evt_3fa309e53711afc8', 'customer.subscription.updated', 'cus_81a021663d4a950e', NULL, 'applied', NULL, '2100-03-05 14:26:10.842248+00', false),
	('evt_a5842beccf1a172f', 'invoice.payment_failed', 'cus_81a021663d4a950e', NULL, 'applied', NULL, '2100-03-05 14:26:10.842247+00', false),
	('sendgrid:msg_c1765e66046e4080cb55f0_5978c96f', 'email.bounced', 'cus_81a021663d4a950e', NULL, 'applied', NULL, '2100-03-05 14:26:10.897007+00', false),
	('evt_250e44cae1613766', 'invoice.payment_failed', 'cus_980c269e5c54fb35', NULL, 'applied', NULL, '2100-03-05 14:26:30.886881+00', false),
	('evt_e602657c3ad9af62', 'customer.subscription.created', 'cus_c95b61ef5335016c', NULL, 'applied', NULL, '2100-03-05 14:26:50.959073+00', false),
	('evt_271a78beae96b712', 'invoice.finalized', 'cus_c95b61ef5335016c', NULL, 'applied', NULL, '2100-03-05 14:26:50.970183+00', false),
	('evt_449c431d992524ba', 'invoice.finalized', 'cus_c95b61ef5335016c', NULL, 'applied', NULL, '2100-03-05 14:27:11.341723+00', false),
	('evt_bf8903aeee09356e', 'customer.subscription.updated', 'cus_c95b61ef5335016c', NULL, 'applied', NULL, '2100-03-05 14:27:11.439519+00', false),
	('evt_827cf29caa0e23d3', 'customer.subscription.updated', 'cus_0c38e705332f841d', NULL, 'applied', NULL, '2100-03-05 14:27:11.692448+00', false),
	('evt_9bac85b074823871', 'invoice.payment_failed', 'cus_0c38e705332f841d', NULL, 'applied', NULL, '2100-03-05 14:27:11.692447+00', false),
	('evt_846afbc564bae16b', 'invoice.payment_failed', 'cus_0c38e705332f841d', NULL, 'applied', NULL, '2100-03-05 14:27:31.738941+00', false),
	('evt_95541d5c77cda259', 'customer.subscription.created', 'cus_51189bf1867f0d6d', NULL, 'applied', NULL, '2100-03-05 14:27:31.791663+00', false),
	('evt_b87fea07ea1b7321', 'invoice.payment_failed', 'cus_fcaa7bf7de696dfc', NULL, 'applied', NULL, '2100-03-05 14:25:50.352275+00', false),
	('evt_09a3caa9d166844c', 'customer.subscription.updated', 'cus_fcaa7bf7de696dfc', NULL, 'applied', NULL, '2100-03-05 14:25:50.353968+00', false),
	('evt_1649e93d7e77437a', 'customer.subscription.created', 'cus_782e7eb49d3e7eb8', NULL, 'applied', NULL, '2100-03-05 14:25:50.353969+00', false),
	('evt_963b81e0dd1f4f44', 'invoice.finalized', 'cus_782e7eb49d3e7eb8', NULL, 'applied', NULL, '2100-03-05 14:25:50.399678+00', false),
	('evt_7e6466d39a77356d', 'invoice.updated', 'cus_fcaa7bf7de696dfc', NULL, 'applied', NULL, '2100-03-05 14:25:50.451148+00', false),
	('evt_33f2f6f804c3aeb4', 'customer.subscription.created', 'cus_81a021663d4a950e', NULL, 'applied', NULL, '2100-03-05 14:26:10.791464+00', false),
	('evt_96d9e3a9715b1546', 'invoice.finalized', 'cus_81a021663d4a950e', NULL, 'applied', NULL, '2100-03-05 14:26:10.841024+00', false),
	('evt_773546bfc4a64463', 'customer.subscription.created', 'cus_980c269e5c54fb35', NULL, 'applied', NULL, '2100-03-05 14:26:30.88008+00', false),
	('evt_184fc3c45269f310', 'invoice.finalized', 'cus_980c269e5c54fb35', NULL, 'applied', NULL, '2100-03-05 14:26:30.885558+00', false),
	('evt_0532e0edaeb26b3e', 'customer.subscription.updated', 'cus_980c269e5c54fb35', NULL, 'applied', NULL, '2100-03-05 14:26:30.887987+00', false),
	('evt_a1bd9302f0077791', 'customer.subscription.updated', 'cus_c95b61ef5335016c', NULL, 'applied', NULL, '2100-03-05 14:26:50.971291+00', false),
	('evt_fe40551abb5aa62d', 'invoice.payment_failed', 'cus_c95b61ef5335016c', NULL, 'applied', NULL, '2100-03-05 14:26:50.97129+00', false),
	('evt_0802f245a5df4648', 'invoice.voided', 'cus_c95b61ef5335016c', NULL, 'applied', NULL, '2100-03-05 14:27:11.438309+00', true),
	('evt_bd34a61cad70ba24', 'invoice.payment_failed', 'cus_c95b61ef5335016c', NULL, 'applied', NULL, '2100-03-05 14:27:11.588758+00', false),
	('evt_e54411c582a2ed95', 'customer.subscription.created', 'cus_0c38e705332f841d', NULL, 'applied', NULL, '2100-03-05 14:27:11.643578+00', false),
	('evt_0b2b420e35de1438', 'invoice.finalized', 'cus_0c38e705332f841d', NULL, 'applied', NULL, '2100-03-05 14:27:11.691105+00', false),
	('evt_4f521a63174f2dc5', 'invoice.payment_failed', 'cus_51189bf1867f0d6d', NULL, 'applied', NULL, '2100-03-05 14:27:31.841057+00', false),
	('evt_521446ee861afb76', 'customer.subscription.updated', 'cus_51189bf1867f0d6d', NULL, 'applied', NULL, '2100-03-05 14:27:31.841058+00', false),
	('evt_8b5e243a90116d7c', 'invoice.payment_failed', 'cus_cb71541c11f76d1d', NULL, 'applied', NULL, '2100-03-05 14:27:51.881285+00', false),
	('evt_fa6e1a13af389efe', 'invoice.voided', 'cus_cb71541c11f76d1d', NULL, 'applied', NULL, '2100-03-05 14:28:11.915588+00', true),
	('evt_93d9efb7a54e3b12', 'customer.subscription.updated', 'cus_cb71541c11f76d1d', NULL, 'applied', NULL, '2100-03-05 14:28:11.917072+00', false),
	('evt_97659e5a225056a6', 'customer.subscription.created', 'cus_4d943733edf2bebb', NULL, 'applied', NULL, '2100-03-05 14:28:11.917073+00', false),
	('evt_1c55cb6408f4d31d', 'invoice.finalized', 'cus_4d943733edf2bebb', NULL, 'applied', NULL, '2100-03-05 14:28:11.923453+00', false),
	('evt_963c4be8c016af17', 'customer.subscription.deleted', 'cus_4d943733edf2bebb', NULL, 'applied', NULL, '2100-03-05 14:28:31.956537+00', false),
	('evt_df8b67beefc553cc', 'customer.subscription.created', 'cus_f7376312c6d7e438', NULL, 'applied', NULL, '2100-03-05 14:28:31.957793+00', false),
	('evt_ab6351b03ba7a76e', 'invoice.finalized', 'cus_f7376312c6d7e438', NULL, 'applied', NULL, '2100-03-05 14:28:31.964559+00', false),
	('evt_8afe9e9c212e2bab', 'customer.subscription.created', 'cus_75f73185b5e575a5', NULL, 'ignored', NULL, '2100-03-05 14:28:52.009922+00', false),
	('evt_118516fab054dbbe', 'invoice.payment_failed', 'cus_75f73185b5e575a5', NULL, 'ignored', NULL, '2100-03-05 14:28:52.012763+00', false),
	('evt_2e526a2fdf7256d9', 'customer.subscription.updated', 'cus_75f73185b5e575a5', NULL, 'ignored', NULL, '2100-03-05 14:28:52.012764+00', false),
	('evt_7fc156747a52efec', 'customer.subscription.created', 'cus_9fa56d0e73d7cb35', NULL, 'applied', NULL, '2100-03-05 15:26:32.733709+00', false),
	('evt_3e3b516b92e41cdb', 'invoice.payment_failed', 'cus_742da0bef751e99f', NULL, 'applied', NULL, '2100-03-05 15:26:32.832756+00', false),
	('evt_ced04fb2be0fd211', 'customer.subscription.updated', 'cus_742da0bef751e99f', NULL, 'applied', NULL, '2100-03-05 15:26:32.832757+00', false),
	('evt_da06bce8eb118437', 'invoice.finalized', 'cus_a89ecd1c7a0777f3', NULL, 'applied', NULL, '2100-03-05 15:26:55.000675+00', false),
	('evt_67fd224cdeddbddb', 'customer.subscription.updated', 'cus_a89ecd1c7a0777f3', NULL, 'applied', NULL, '2100-03-05 15:26:55.003538+00', false),
	('evt_605a91eb230ced4f', 'invoice.payment_failed', 'cus_9fa56d0e73d7cb35', '{"id":"in_6231b22037074da2","number":"INV-0029","status":"open","currency":"usd","subtotal":4900,"total":4900,"amount_paid":0,"amount_remaining":4900,"period_start":"2100-03-05T15:26:55Z","period_end":"2100-04-04T15:26:55Z","billed_from":"2100-03-05T15:26:55Z","issued_at":"2100-03-05T15:26:55Z","due_at":null,"paid_at":null,"pdf_url":"http://127.0.0.1:34965/invoice/in_6231b22037074da2/pdf","subscription_id":"sub_957f8b45ad616f73","billing_reason":"subscription_cycle","description":"1 × Lumen Team","automatic":true,"finalization_error":null,"about":"invoice","customer_id":"cus_9fa56d0e73d7cb35","stands_for":null,"failed":true,"retried_by_stripe":false}', 'pending', NULL, '2100-03-05 15:26:55.020158+00', false),
	('evt_659bf626ba23231c', 'invoice.finalized', 'cus_51189bf1867f0d6d', NULL, 'applied', NULL, '2100-03-05 14:27:31.839853+00', false),
	('evt_ad8aeb5c5b74a2eb', 'invoice.paid', 'cus_51189bf1867f0d6d', NULL, 'applied', NULL, '2100-03-05 14:27:51.871519+00', true),
	('evt_340ca5b4d0dbc566', 'customer.subscription.created', 'cus_cb71541c11f76d1d', NULL, 'applied', NULL, '2100-03-05 14:27:51.872995+00', false),
	('evt_7d50f7315838c506', 'customer.subscription.updated', 'cus_51189bf1867f0d6d', NULL, 'applied', NULL, '2100-03-05 14:27:51.872994+00', false),
	('evt_c22a3767004ce177', 'invoice.finalized', 'cus_cb71541c11f76d1d', NULL, 'applied', NULL, '2100-03-05 14:27:51.879868+00', false),
	('evt_9e94ec8ddde7c81e', 'customer.subscription.updated', 'cus_cb71541c11f76d1d', NULL, 'applied', NULL, '2100-03-05 14:27:51.882389+00', false),
	('evt_1d3a87e35ed4269c', 'customer.subscription.updated', 'cus_4d943733edf2bebb', NULL, 'applied', NULL, '2100-03-05 14:28:11.924539+00', false),
	('evt_f2ece70c972a7bd2', 'invoice.payment_failed', 'cus_4d943733edf2bebb', NULL, 'applied', NULL, '2100-03-05 14:28:11.924538+00', false),
	('evt_b5f7821b199e1e8f', 'customer.subscription.updated', 'cus_f7376312c6d7e438', NULL, 'applied', NULL, '2100-03-05 14:28:31.965661+00', false),
	('evt_cd9534abbd667677', 'invoice.payment_failed', 'cus_f7376312c6d7e438', NULL, 'applied', NULL, '2100-03-05 14:28:31.96566+00', false),
	('evt_7a0145114c292dc4', 'invoice.finalized', 'cus_75f73185b5e575a5', NULL, 'ignored', NULL, '2100-03-05 14:28:52.011703+00', false),
	('evt_a16075621ab51144', 'customer.subscription.created', 'cus_a89ecd1c7a0777f3', NULL, 'applied', NULL, '2100-03-05 15:26:32.72803+00', false),
	('evt_b1ba5541b7c6a3e6', 'customer.subscription.created', 'cus_742da0bef751e99f', NULL, 'applied', NULL, '2100-03-05 15:26:32.78299+00', false),
	('evt_d46c10e998125890', 'invoice.finalized', 'cus_742da0bef751e99f', NULL, 'applied', NULL, '2100-03-05 15:26:32.831593+00', false),
	('evt_9a19391cbd1ab90c', 'invoice.payment_failed', 'cus_a89ecd1c7a0777f3', NULL, 'applied', NULL, '2100-03-05 15:26:55.002366+00', false),
	('evt_8cb78703a83413ff', 'invoice.finalized', 'cus_9fa56d0e73d7cb35', '{"id":"in_6231b22037074da2","number":"INV-0029","status":"open","currency":"usd","subtotal":4900,"total":4900,"amount_paid":0,"amount_remaining":4900,"period_start":"2100-03-05T15:26:55Z","period_end":"2100-04-04T15:26:55Z","billed_from":"2100-03-05T15:26:55Z","issued_at":"2100-03-05T15:26:55Z","due_at":null,"paid_at":null,"pdf_url":"http://127.0.0.1:34965/invoice/in_6231b22037074da2/pdf","subscription_id":"sub_957f8b45ad616f73","billing_reason":"subscription_cycle","description":"1 × Lumen Team","automatic":true,"finalization_error":null,"about":"invoice","customer_id":"cus_9fa56d0e73d7cb35","stands_for":null,"failed":false,"retried_by_stripe":false}', 'pending', NULL, '2100-03-05 15:26:55.018453+00', false),
	('evt_eb8ab4e060c0e2e3', 'customer.subscription.updated', 'cus_9fa56d0e73d7cb35', '{"id":"sub_957f8b45ad616f73","status":"past_due","default_method_id":"pm_6ea34f6e916ade68","pending_invoice_id":null,"billed_every":"month","trial_end":null,"about":"subscription"}', 'pending', NULL, '2100-03-05 15:26:55.021509+00', false);
INSERT INTO public.findings VALUES
	('in_781f7ca4d62078fe', 'erased', 'cus_f7376312c6d7e438', NULL, 'Invoice INV-0025 failed, with $49.00 to pay. Its team was erased, so nobody is chasing it. Void it in Stripe, or chase it by hand.', 4900, 'usd', '2100-03-05 14:29:12.048948+00', NULL),
	('in_ebba6959fd510273', 'unregistered', 'cus_75f73185b5e575a5', NULL, 'Invoice INV-0026 failed, with $49.00 to pay. Its customer belongs to no team. Register the team, or chase it by hand.', 4900, 'usd', '2100-03-05 14:29:12.048681+00', NULL);
INSERT INTO public.installation VALUES
	(true, '{"mode": "live", "place": "7726272184833919833/16697/16623", "livemode": false, "account_id": "acct_sandbox", "restored_at": null, "secret_keys": ["c8a81bf7aa6c7bd258b5fc4d761a2eea"], "stripe_keys": ["f5c8bb5a44b28cfbe65e7221f149920b"], "sequence_floor": 0, "has_policy_file": true, "seconds_per_day": null}', '2027-01-02 18:02:06.642892+00');
INSERT INTO public.invoices VALUES
	('in_485457c53563aabb', 'INV-0003', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:00:41+00', '2100-03-31 09:00:41+00', '2100-03-01 09:00:41+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_485457c53563aabb/pdf', 'sub_4ba2bce92c40b562', 'subscription_cycle', true, 'new-card', '3d80817740f24af3871db875cf3926f3', '2100-03-01 09:00:41.438554+00', NULL, NULL, NULL, '2100-03-05 15:26:31.688209+00', '[{"id": "pm_16dccac1aa005b3e", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "d3653d4d46085cff"}, {"id": "pm_6496fe6d5d8330ce", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f16d4efbaf802b8d"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-01 09:00:41+00', NULL, NULL, false, false, false, '2100-03-01 09:00:41.438554+00', NULL, 0, 0, false, '["pm_16dccac1aa005b3e"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_bbfa735d202b0826'),
	('in_a36cc9d1a39f57fc', 'INV-0005', 'paid', 'usd', 4900, 4900, 4900, 0, '2100-03-01 09:01:21+00', '2100-03-31 09:01:21+00', '2100-03-01 09:01:21+00', NULL, '2100-03-02 09:01:21+00', 'http://127.0.0.1:34965/invoice/in_a36cc9d1a39f57fc/pdf', 'sub_58452ee49541fc96', 'subscription_cycle', true, 'recovered', 'fbf44e2f8c3f43158ba3298a816c08f1', '2100-03-01 09:01:21.504761+00', NULL, '2100-03-02 09:01:26.429862+00', 'retry', '2100-03-02 09:01:26.429862+00', '[{"id": "pm_79aafccbc730bdc7", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "7c4df7af8ec1e9d7"}]', false, false, 1, false, '[]', NULL, NULL, false, false, '2100-03-01 09:01:21+00', NULL, NULL, false, false, false, '2100-03-01 09:01:21.504761+00', '{"id": "pm_79aafccbc730bdc7", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "7c4df7af8ec1e9d7"}', 0, 0, false, '["pm_79aafccbc730bdc7"]', '1 × Lumen Team', 'retry_1', 4900, 0, true, NULL, '[]', 'ch_6a29f1e137fcf5de'),
	('in_c009444fa681a9d6', 'INV-0010', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:24:10+00', '2100-04-04 14:24:10+00', '2100-03-05 14:24:10+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_c009444fa681a9d6/pdf', 'sub_daad6f348c468e84', 'subscription_cycle', true, 'early', 'c913aaae8b084bcb9e94dcd5eb629383', '2100-03-05 14:24:10.080184+00', NULL, NULL, NULL, '2100-03-05 15:26:31.808004+00', '[{"id": "pm_de7a4a81a1da694e", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "33499e6f7b567860"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:24:10+00', NULL, NULL, false, false, false, '2100-03-05 14:24:10.080184+00', NULL, 0, 0, false, '["pm_de7a4a81a1da694e"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_d4855dd57a666813'),
	('in_8c04b6b6fe81ba29', 'INV-0006', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:01:41+00', '2100-03-31 09:01:41+00', '2100-03-01 09:01:41+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_8c04b6b6fe81ba29/pdf', 'sub_d125479d2bbe6386', 'subscription_cycle', true, 'extended', 'f613c2aa92414112a2e647e27f661914', '2100-03-01 09:01:41.538103+00', NULL, NULL, NULL, '2100-03-05 15:26:31.208208+00', '[{"id": "pm_a18ff0101d96ade2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "e17085d2418514b9"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-01 09:01:41+00', NULL, NULL, false, false, false, '2100-03-01 09:01:41.538103+00', NULL, 0, 0, false, '["pm_a18ff0101d96ade2"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_ba334c148e46d80d'),
	('in_e2c7d9d8006d6aba', 'INV-0007', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-03 12:00:10+00', '2100-04-02 12:00:10+00', '2100-03-03 12:00:10+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_e2c7d9d8006d6aba/pdf', 'sub_a33bb9bbd4c575ae', 'subscription_cycle', true, 'warned', '384d673aa49e47a2bef35b913826a541', '2100-03-03 12:00:10.020013+00', NULL, NULL, NULL, '2100-03-05 15:26:31.747877+00', '[{"id": "pm_3dd4c65f04a85beb", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "46514e7f5f481200"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-03 12:00:10+00', NULL, NULL, false, false, false, '2100-03-03 12:00:10.020013+00', NULL, 0, 0, false, '["pm_3dd4c65f04a85beb"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_6ac1d10e50625606'),
	('in_bd831993d0c5925f', 'INV-0004', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:01:01+00', '2100-03-31 09:01:01+00', '2100-03-01 09:01:01+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_bd831993d0c5925f/pdf', 'sub_13250770201e69d4', 'subscription_cycle', true, 'cancelled-by-policy', '04faf34db9af498d860fdfcb36f6c00e', '2100-03-01 09:01:01.472792+00', 'subscription_ended', NULL, NULL, '2100-03-05 15:26:31.268393+00', '[{"id": "pm_73d309bd190b6f92", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f61de69b0fc76755"}]', false, false, 1, false, '[]', NULL, NULL, false, false, '2100-03-01 09:01:01+00', NULL, NULL, false, false, false, '2100-03-01 09:01:01.472792+00', NULL, 0, 0, false, '["pm_73d309bd190b6f92"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_2cfe65f683be668d'),
	('in_97d3bfddbb73b079', 'INV-0009', 'paid', 'usd', 4900, 4900, 4900, 0, '2100-03-05 14:24:10+00', '2100-04-04 14:24:10+00', '2100-03-05 14:24:10+00', NULL, '2100-03-05 14:24:10+00', 'http://127.0.0.1:34965/invoice/in_97d3bfddbb73b079/pdf', 'sub_52732b987744d266', 'subscription_cycle', true, 'no-case', NULL, NULL, NULL, '2100-03-05 14:24:10.08018+00', NULL, NULL, '[]', false, false, 1, false, '[]', NULL, NULL, false, false, '2100-03-05 14:24:10+00', NULL, NULL, false, false, false, NULL, NULL, 0, 0, false, NULL, '1 × Lumen Team', NULL, 0, 0, true, NULL, '[]', NULL),
	('in_0cbb51ac9ea9c57c', 'INV-0011', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:24:30+00', '2100-04-04 14:24:30+00', '2100-03-05 14:24:30+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_0cbb51ac9ea9c57c/pdf', 'sub_7fcfa38b3481fd06', 'subscription_cycle', true, 'answer-lost', '316498c588434307b0eb2f25ddc42fb7', '2100-03-05 14:24:30.120676+00', NULL, NULL, NULL, '2100-03-05 15:26:52.859263+00', '[{"id": "pm_3c26a8ca8e22b89d", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "10c0e1751a79546d"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:24:30+00', NULL, NULL, false, false, false, '2100-03-05 14:24:30.120676+00', NULL, 0, 0, false, '["pm_3c26a8ca8e22b89d"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_7c21d2fb760101a8'),
	('in_6eb3243b52cc7ef8', 'INV-0002', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:00:21+00', '2100-03-31 09:00:21+00', '2100-03-01 09:00:21+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_6eb3243b52cc7ef8/pdf', 'sub_d9fa98d377676e16', 'subscription_cycle', true, 'renewed', 'a77d68a7b793462b8e583196f0ca8387', '2100-03-01 09:00:21.401177+00', NULL, NULL, NULL, '2100-03-05 15:26:31.868347+00', '[{"id": "pm_6e9d8adca71d9964", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b239cd384eb48e1b"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-01 09:00:21+00', NULL, NULL, false, false, false, '2100-03-01 09:00:21.401177+00', NULL, 0, 0, false, '["pm_6e9d8adca71d9964"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_237f9db7fc7806fa'),
	('in_781f7ca4d62078fe', 'INV-0025', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:28:31+00', '2100-04-04 14:28:31+00', '2100-03-05 14:28:31+00', NULL, NULL, NULL, 'sub_c3706851535fcf78', 'subscription_cycle', true, 'erased', '84017ab3f65b483697cee3eb3637f056', '2100-03-05 14:28:31.970503+00', 'team_erased', NULL, NULL, '2100-03-05 14:28:32.002734+00', '[]', false, false, 1, false, '[]', NULL, NULL, false, false, '2100-03-05 14:28:31+00', NULL, NULL, false, false, false, '2100-03-05 14:28:31.970503+00', NULL, 0, 0, false, '["pm_ebabef6a1172c6a6"]', NULL, NULL, 4900, 0, true, NULL, '[]', 'ch_054f8b9eb32accb9'),
	('in_a8c0f4120ad3bb1e', 'INV-0017', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:26:10+00', '2100-04-04 14:26:10+00', '2100-03-05 14:26:10+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_a8c0f4120ad3bb1e/pdf', 'sub_048bb1d87cca81d3', 'subscription_cycle', true, 'unreachable', '189c41a76e36408caf20640cbe2f33b7', '2100-03-05 14:26:10.848661+00', NULL, NULL, NULL, '2100-03-05 15:26:32.288076+00', '[{"id": "pm_b022f268eb820687", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "2cb0c11bd1b8798f"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:26:10+00', NULL, NULL, false, false, false, '2100-03-05 14:26:10.848661+00', NULL, 0, 0, false, '["pm_b022f268eb820687"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_6f1062f2743b84e8'),
	('in_f74458d5efcccafc', 'INV-0012', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:24:50+00', '2100-04-04 14:24:50+00', '2100-03-05 14:24:50+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_f74458d5efcccafc/pdf', 'sub_529e33ebd6908548', 'subscription_cycle', true, 'request-lost', 'bf3754ca2adc4ded99a9e2108b308756', '2100-03-05 14:24:50.152575+00', NULL, NULL, NULL, '2100-03-05 15:26:53.88693+00', '[{"id": "pm_7963a5a0bde5f7a2", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c997faa87a55c0de"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:24:50+00', NULL, NULL, false, false, false, '2100-03-05 14:24:50.152575+00', NULL, 0, 0, false, '["pm_7963a5a0bde5f7a2"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_d168c134df3638f0'),
	('in_8194e07a25745b0b', 'INV-0027', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 15:26:32+00', '2100-04-04 15:26:32+00', '2100-03-05 15:26:32+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_8194e07a25745b0b/pdf', 'sub_6246e3d5f0ea9c62', 'subscription_cycle', true, 'sending', '3670864b6b2d4b5b8a38efa623eb6cc9', '2100-03-05 15:26:32.838323+00', NULL, NULL, NULL, '2100-03-05 15:26:46.947813+00', '[{"id": "pm_81e911d21759a88f", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "c906af12e4ce0a54"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 15:26:32+00', NULL, NULL, false, false, false, '2100-03-05 15:26:32.838323+00', NULL, 0, 0, false, '["pm_81e911d21759a88f"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_2941d27bc323c0cf'),
	('in_3c586ab90907c75a', 'INV-0014', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:25:30+00', '2100-04-04 14:25:30+00', '2100-03-05 14:25:30+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_3c586ab90907c75a/pdf', 'sub_602ed1fe1f212039', 'subscription_cycle', true, 'suspended', 'd472fbefa813402288d16408e90b448b', '2100-03-05 14:25:30.268568+00', NULL, NULL, NULL, '2100-03-05 15:26:32.107902+00', '[{"id": "pm_40c0167c74f97bed", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "2bd83a50d97c350e"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:25:30+00', NULL, NULL, false, false, false, '2100-03-05 14:25:30.268568+00', NULL, 0, 0, false, '["pm_40c0167c74f97bed"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_2e52459b786b9dbb'),
	('in_9006bd208d330dd7', 'INV-0022', 'paid', 'usd', 4900, 4900, 4900, 0, '2100-03-05 14:27:31+00', '2100-04-04 14:27:31+00', '2100-03-05 14:27:31+00', NULL, '2100-03-05 14:27:51+00', 'http://127.0.0.1:34965/invoice/in_9006bd208d330dd7/pdf', 'sub_954355f7183668e2', 'subscription_cycle', true, 'paid-in-stripe', 'b866a081be55434fb8777dfbf2a7c978', '2100-03-05 14:27:31.847122+00', NULL, '2100-03-05 14:27:51.886589+00', 'in_stripe', '2100-03-05 14:27:31.871809+00', '[{"id": "pm_895ef34298c3f205", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f580e24604d4b24c"}]', false, false, 1, false, '[]', NULL, NULL, false, false, '2100-03-05 14:27:31+00', NULL, NULL, false, false, false, '2100-03-05 14:27:31.847122+00', NULL, 0, 0, false, '["pm_895ef34298c3f205"]', '1 × Lumen Team', 'first_failure', 4900, 0, true, NULL, '[]', 'ch_0b57d18809305d7c'),
	('in_d29c8ff550112f73', 'INV-0018', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:26:30+00', '2100-04-04 14:26:30+00', '2100-03-05 14:26:30+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_d29c8ff550112f73/pdf', 'sub_e4482fd029636839', 'subscription_cycle', true, 'in-checkout', 'd605e8ce845e4a6b942083322bf5e4fb', '2100-03-05 14:26:30.891945+00', NULL, NULL, NULL, '2100-03-05 15:26:32.34786+00', '[{"id": "pm_7ce2ee76d99a2c06", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "dcae24edf7bf5f6b"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:26:30+00', NULL, NULL, false, false, false, '2100-03-05 14:26:30.891945+00', NULL, 0, 0, false, '["pm_7ce2ee76d99a2c06"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_2bb24b0f6645540e'),
	('in_a6323093299b7eca', 'INV-0013', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:25:10+00', '2100-04-04 14:25:10+00', '2100-03-05 14:25:10+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_a6323093299b7eca/pdf', 'sub_400bdcd2682a0188', 'subscription_cycle', true, 'paused', '9c09989f75744c338e30ef65480953dc', '2100-03-05 14:25:10.18441+00', NULL, NULL, NULL, '2100-03-05 15:26:32.04794+00', '[{"id": "pm_fdf7e3a1db9b450e", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "918bc020416ab08f"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:25:10+00', NULL, NULL, false, false, false, '2100-03-05 14:25:10.18441+00', NULL, 0, 0, false, '["pm_fdf7e3a1db9b450e"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_0ca2f8a6819b01fb'),
	('in_1a2664dab2959899', 'INV-0024', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:28:11+00', '2100-04-04 14:28:11+00', '2100-03-05 14:28:11+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_1a2664dab2959899/pdf', 'sub_3cbab931298507b1', 'subscription_cycle', true, 'cancelled', '9a63bb0948214c8997b6be0fa48364bf', '2100-03-05 14:28:11.929249+00', 'subscription_ended', NULL, NULL, '2100-03-05 15:26:32.623694+00', '[{"id": "pm_660850cc597645e7", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "f5e8e5c76de50e8a"}]', false, false, 1, false, '[]', NULL, NULL, false, false, '2100-03-05 14:28:11+00', NULL, NULL, false, false, false, '2100-03-05 14:28:11.929249+00', NULL, 0, 0, false, '["pm_660850cc597645e7"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_abf02ae365e2c46e'),
	('in_2b518307692f2206', 'INV-0021', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:27:11+00', '2100-04-04 14:27:11+00', '2100-03-05 14:27:11+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_2b518307692f2206/pdf', 'sub_5d8187e79ee1fbc8', 'subscription_cycle', true, 'retried', '5505af51d32140f89cc8bc150387090d', '2100-03-05 14:27:11.698855+00', NULL, NULL, NULL, '2100-03-05 15:26:32.468054+00', '[{"id": "pm_4cb1ddd1f9625e06", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b3d48f0f9dc02151"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:27:11+00', NULL, NULL, false, false, false, '2100-03-05 14:27:11.698855+00', NULL, 0, 0, false, '["pm_4cb1ddd1f9625e06"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_1de1713d6c500478'),
	('in_14f2c39d53ec4abf', 'INV-0015', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:25:50+00', '2100-04-04 14:25:50+00', '2100-03-05 14:25:50+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_14f2c39d53ec4abf/pdf', 'sub_25d280461704df13', 'subscription_cycle', true, 'backup', '7817d834b7134317a3fc23148c68a708', '2100-03-05 14:25:50.406112+00', NULL, NULL, NULL, '2100-03-05 15:26:32.22853+00', '[{"id": "pm_8e70768857d1c3b5", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "d2577bfc6c516999"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:25:50+00', NULL, NULL, false, false, false, '2100-03-05 14:25:50.406112+00', NULL, 0, 0, false, '["pm_8e70768857d1c3b5"]', '1 × Lumen Team', NULL, 4900, 0, false, 'taken', '[{"id": "pm_bb9df6e1fa165146", "kind": "card", "type": "card", "brand": "Visa", "last4": "4242", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "e1efb76c1871dc65"}]', 'ch_d51cf5f2f8fdad61'),
	('in_842fa7c0ef5ce03d', 'INV-0019', 'void', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:26:50+00', '2100-04-04 14:26:50+00', '2100-03-05 14:26:50+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_842fa7c0ef5ce03d/pdf', 'sub_4c275fa312dfc5a7', 'subscription_cycle', true, 'replaced', '051c430b6fa4418f8e49424f2813f8b1', '2100-03-05 14:26:50.975456+00', 'replaced', '2100-03-05 14:27:11.483093+00', NULL, '2100-03-05 14:27:11.384814+00', '[{"id": "pm_d994d5cae872b819", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b1a66c3fb6a1cfd2"}]', false, true, 1, false, '[]', 'in_ea35b7c74727ace3', NULL, false, false, '2100-03-05 14:26:50+00', NULL, NULL, false, false, false, '2100-03-05 14:26:50.975456+00', NULL, 0, 0, false, '["pm_d994d5cae872b819"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_2df0cbbaff1817ec'),
	('in_ea35b7c74727ace3', 'INV-0020', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:26:50+00', '2100-04-04 14:26:50+00', '2100-03-05 14:27:11+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_ea35b7c74727ace3/pdf', 'sub_4c275fa312dfc5a7', 'subscription_cycle', true, 'replaced', '051c430b6fa4418f8e49424f2813f8b1', '2100-03-05 14:26:50.975456+00', NULL, NULL, NULL, '2100-03-05 15:26:32.40784+00', '[{"id": "pm_d994d5cae872b819", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b1a66c3fb6a1cfd2"}]', false, false, 0, false, '["in_842fa7c0ef5ce03d"]', NULL, NULL, false, true, '2100-03-05 14:26:50+00', NULL, NULL, false, false, false, '2100-03-05 14:26:50.975456+00', NULL, 0, 0, false, '["pm_d994d5cae872b819"]', '1 × Lumen Team', NULL, 4900, 0, false, NULL, '[]', 'ch_3d1e0a3a88f4f1c8'),
	('in_0d4666f85c152da1', 'INV-0028', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 15:26:54+00', '2100-04-04 15:26:54+00', '2100-03-05 15:26:54+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_0d4666f85c152da1/pdf', 'sub_575ce62d6b6164b1', 'subscription_cycle', true, 'in-outbox', '64395555f252483698299b2fd187a0d6', '2100-03-05 15:26:55.009578+00', NULL, NULL, NULL, NULL, '[]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 15:26:54+00', NULL, NULL, false, false, false, '2100-03-05 15:26:55.009578+00', NULL, 0, 0, false, NULL, '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', NULL),
	('in_b008cfa4094c21e2', 'INV-0023', 'void', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:27:51+00', '2100-04-04 14:27:51+00', '2100-03-05 14:27:51+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_b008cfa4094c21e2/pdf', 'sub_600461a3e0ea06f0', 'subscription_cycle', true, 'voided', 'ce56649e328941549ffefe149d3b6ac1', '2100-03-05 14:27:51.886572+00', NULL, '2100-03-05 14:28:11.929265+00', NULL, '2100-03-05 14:27:51.963188+00', '[{"id": "pm_e8d82c22cef5f1ab", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "1ad067adec1423ff"}]', false, false, 1, false, '[]', NULL, NULL, false, false, '2100-03-05 14:27:51+00', NULL, NULL, false, false, false, '2100-03-05 14:27:51.886572+00', NULL, 0, 0, false, '["pm_e8d82c22cef5f1ab"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_2c8d9241c40e3dc9'),
	('in_e2b6051c635ac110', 'INV-0001', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-01 09:00:01+00', '2100-03-31 09:00:01+00', '2100-03-01 09:00:01+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_e2b6051c635ac110/pdf', 'sub_fda80737faef4056', 'subscription_cycle', true, 'restricted', '4d8a9de98c3c47fe9233fb2f1579c238', '2100-03-01 09:00:01.318548+00', NULL, NULL, NULL, '2100-03-05 15:26:31.568134+00', '[{"id": "pm_ddeaef5598ebef7d", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "0f58542b37657add"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-01 09:00:01+00', NULL, NULL, false, false, false, '2100-03-01 09:00:01.318548+00', NULL, 0, 0, false, '["pm_ddeaef5598ebef7d"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_04a9083542e8c35f'),
	('in_b8c1e0300af93505', 'INV-0008', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:24:10+00', '2100-04-04 14:24:10+00', '2100-03-05 14:24:10+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_b8c1e0300af93505/pdf', 'sub_d9fa98d377676e16', 'subscription_cycle', true, 'renewed', 'a77d68a7b793462b8e583196f0ca8387', '2100-03-05 14:24:10.080157+00', NULL, NULL, NULL, '2100-03-05 15:26:31.868347+00', '[{"id": "pm_6e9d8adca71d9964", "kind": "card", "type": "card", "brand": "Visa", "last4": "0341", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "b239cd384eb48e1b"}]', false, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:24:10+00', NULL, NULL, false, false, false, '2100-03-05 14:24:10.080157+00', NULL, 0, 0, false, '["pm_6e9d8adca71d9964"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_85426e332c39b8c9'),
	('in_0715f1f0eb118032', 'INV-0016', 'open', 'usd', 4900, 4900, 0, 4900, '2100-03-05 14:25:50+00', '2100-04-04 14:25:50+00', '2100-03-05 14:25:50+00', NULL, NULL, 'http://127.0.0.1:34965/invoice/in_0715f1f0eb118032/pdf', 'sub_92cd8d1b78d91be2', 'subscription_cycle', true, 'processing', '320816c41008487b93aa6022430e1cc7', '2100-03-05 14:25:50.406129+00', NULL, NULL, NULL, '2100-03-05 15:26:32.168153+00', '[{"id": "pm_09091906e9d84243", "kind": "bank debit", "type": "sepa_debit", "brand": null, "last4": "4242", "source": false, "country": null, "expires": null, "excluded": false, "real_card": null, "fingerprint": "c4082b4626466548"}]', true, false, 1, false, '[]', NULL, NULL, false, true, '2100-03-05 14:25:50+00', NULL, NULL, false, false, false, '2100-03-05 14:25:50.406129+00', NULL, 0, 0, false, '["pm_932e61d303c07470"]', '1 × Lumen Team', NULL, 4900, 0, true, NULL, '[]', 'ch_586db75cc88e6425');
INSERT INTO public.marks VALUES
	('upgraded', '2027-01-02 18:02:06.279375+00'),
	('caught_up', '2027-01-02 18:02:06.279375+00'),
	('installed', '2100-03-01 09:00:00.356341+00'),
	('cards_checked', '2100-03-06 09:00:21.403019+00'),
	('events_read', '2100-03-05 14:18:52+00'),
	('reconciled', '2100-03-05 14:29:12.038645+00'),
	('promises_checked', '2100-03-05 14:29:12.2382+00');
INSERT INTO public.messages VALUES
	('a5a489bce955434196be04d3fe24a90f', 'recovered', 'fbf44e2f8c3f43158ba3298a816c08f1', 'recovered', 'recovered@2100-03-05', 'member:owner', 'owner@recovered.example', 'sent', '2100-03-02 09:01:26.497811+00', 1, NULL, '0fca49065eeab699b4965d', '[]', NULL, false, NULL, '[]'),
	('790284ede2294ab88fcb39b71e716605', 'erased', '84017ab3f65b483697cee3eb3637f056', 'first_failure', 'first_failure', '', '790284ede2294ab88fcb39b71e716605', 'sent', '2100-03-05 14:28:32.058009+00', 1, NULL, '1143c35ed984cebb68705a', '[]', NULL, false, NULL, '[]'),
	('d825749a7aa9403e87260c3bc96c865a', 'restricted', '4d8a9de98c3c47fe9233fb2f1579c238', 'first_failure', 'first_failure', 'member:owner', 'owner@restricted.example', 'sent', '2100-03-01 09:00:01.457875+00', 1, NULL, 'c4252625c5f0eb81785cb2', '[]', '2100-03-05 15:26:30.882018+00', false, NULL, '[]'),
	('461678565c20452dbc16bc0bdfb07810', 'expiring', NULL, 'card_expiring', 'card_expiring@0afea355425e41f3802d6b20fa3a498e', 'member:owner', 'owner@expiring.example', 'sent', '2100-03-01 09:00:01.573286+00', 1, NULL, 'a560bd08d6864e75955fcf', '[]', '2100-03-05 15:26:30.927175+00', false, '0afea355425e41f3802d6b20fa3a498e', '[]'),
	('ce99b4e5e4744feba03bc7d7080ce649', 'renewed', 'a77d68a7b793462b8e583196f0ca8387', 'first_failure', 'first_failure', 'member:owner', 'owner@renewed.example', 'sent', '2100-03-01 09:00:21.437656+00', 1, NULL, '64d28628fc0aed229e6f55', '[]', '2100-03-05 15:26:30.977128+00', false, NULL, '[]'),
	('b678cd1eaba1430cbeb8e0182a307a32', 'new-card', '3d80817740f24af3871db875cf3926f3', 'first_failure', 'first_failure', 'member:owner', 'owner@new-card.example', 'sent', '2100-03-01 09:00:41.470098+00', 1, NULL, 'e6c918dc61bd329cb1bc21', '[]', '2100-03-05 15:26:31.038407+00', false, NULL, '[]'),
	('ebb68114a06f4f94a980dbc496f78d31', 'cancelled-by-policy', '04faf34db9af498d860fdfcb36f6c00e', 'first_failure', 'first_failure', 'member:owner', 'owner@cancelled-by-policy.example', 'sent', '2100-03-01 09:01:01.50379+00', 1, NULL, 'fa31a658e3513c2622e0ba', '[]', '2100-03-05 15:26:31.098224+00', false, NULL, '[]'),
	('d1b371edd0b54008af1cbb1736e063f5', 'recovered', 'fbf44e2f8c3f43158ba3298a816c08f1', 'first_failure', 'first_failure', 'member:owner', 'owner@recovered.example', 'sent', '2100-03-01 09:01:21.534535+00', 1, NULL, '326bae5c6ef3d3fcc0b096', '[]', '2100-03-05 15:26:31.158205+00', false, NULL, '[]'),
	('d980f54e795846db9ce1a95ed70bc369', 'extended', 'f613c2aa92414112a2e647e27f661914', 'first_failure', 'first_failure', 'member:owner', 'owner@extended.example', 'sent', '2100-03-01 09:01:41.56807+00', 1, NULL, 'ff50c94d6c05d1d34b3181', '[]', '2100-03-05 15:26:31.206205+00', false, NULL, '[]'),
	('6545fb9928bb4a7ba5eb7caad9df70ee', 'cancelled-by-policy', '04faf34db9af498d860fdfcb36f6c00e', 'day_19', 'day_19@2100-03-04', 'member:owner', 'owner@cancelled-by-policy.example', 'sent', '2100-03-02 09:01:07.599051+00', 1, NULL, '1addff69cf89fb6bf6b889', '[]', '2100-03-05 15:26:31.266559+00', false, NULL, '[]'),
	('fac5955c9a0545c59f4a6c49d818df67', 'restricted', '4d8a9de98c3c47fe9233fb2f1579c238', 'day_19', 'day_19@2100-03-05', 'member:owner', 'owner@restricted.example', 'sent', '2100-03-03 09:00:07.639111+00', 1, NULL, '35481a196125d300a7151b', '[]', '2100-03-05 15:26:31.326518+00', false, NULL, '[]'),
	('d15bb253ac4646ba82880518f54f08d0', 'new-card', '3d80817740f24af3871db875cf3926f3', 'day_19', 'day_19@2100-03-05', 'member:owner', 'owner@new-card.example', 'sent', '2100-03-03 09:00:44.57549+00', 1, NULL, '8b1f69b650a81e5cc802e2', '[]', '2100-03-05 15:26:31.446315+00', false, NULL, '[]'),
	('64b9cf9d233a409e916f9eab2b3a7a03', 'warned', '384d673aa49e47a2bef35b913826a541', 'first_failure', 'first_failure', 'member:owner', 'owner@warned.example', 'sent', '2100-03-03 12:00:10.049+00', 1, NULL, 'b69100307ea7bf20b92adf', '[]', '2100-03-05 15:26:31.505811+00', false, NULL, '[]'),
	('521ce7f82db94b419ac37f7d3652f5e6', 'renewed', 'a77d68a7b793462b8e583196f0ca8387', 'restricted', 'restricted@2100-03-05', 'member:owner', 'owner@renewed.example', 'sent', '2100-03-05 09:00:21.526083+00', 1, NULL, '7cf484c8a5f9fedb25e572', '[]', '2100-03-05 15:26:31.626358+00', false, NULL, '[]'),
	('6e8c76e8e2b04384abeb80d2814ed535', 'new-card', '3d80817740f24af3871db875cf3926f3', 'restricted', 'restricted@2100-03-05', 'member:owner', 'owner@new-card.example', 'sent', '2100-03-05 09:00:41.522033+00', 1, NULL, '858acf7ca2f0da24be95a4', '[]', '2100-03-05 15:26:31.686468+00', false, NULL, '[]'),
	('85691434fe6c4592a61288886a823ca7', 'warned', '384d673aa49e47a2bef35b913826a541', 'day_19', 'day_19@2100-03-07', 'member:owner', 'owner@warned.example', 'sent', '2100-03-05 12:00:16.675481+00', 1, NULL, '7d26c3f95ea593e49c9055', '[]', '2100-03-05 15:26:31.746166+00', false, NULL, '[]'),
	('ddd50feb0da44396b024529e992755ca', 'renewed', 'a77d68a7b793462b8e583196f0ca8387', 'restricted', 'restricted@2100-03-05#2', 'member:owner', 'owner@renewed.example', 'sent', '2100-03-05 14:24:10.229672+00', 1, NULL, '645d983fd77e1e4d94f62f', '[]', '2100-03-05 15:26:31.866498+00', false, NULL, '[]'),
	('76e036b8952843bf9761db8c51974d1a', 'paused', '9c09989f75744c338e30ef65480953dc', 'first_failure', 'first_failure', 'member:owner', 'owner@paused.example', 'sent', '2100-03-05 14:25:10.213328+00', 1, NULL, 'a1dacb3265c297ee423ebc', '[]', '2100-03-05 15:26:32.046329+00', false, NULL, '[]'),
	('f1dc702fa77e4da5909d6dd2c64f855b', 'suspended', 'd472fbefa813402288d16408e90b448b', 'first_failure', 'first_failure', 'member:owner', 'owner@suspended.example', 'sent', '2100-03-05 14:25:30.307568+00', 1, NULL, 'c91b5ba94b7e1a3abc8c25', '[]', '2100-03-05 15:26:32.106234+00', false, NULL, '[]'),
	('722db3f836fd49949a27d2010acd6e54', 'backup', '7817d834b7134317a3fc23148c68a708', 'first_failure', 'first_failure', 'member:owner', 'owner@backup.example', 'sent', '2100-03-05 14:25:50.529924+00', 1, NULL, 'f1c7aebf1ef352033df7d1', '[]', '2100-03-05 15:26:32.226721+00', false, NULL, '[{"id": "pm_bb9df6e1fa165146", "kind": "card", "type": "card", "brand": "Visa", "last4": "4242", "source": false, "country": "US", "expires": "2105-08", "excluded": false, "real_card": null, "fingerprint": "e1efb76c1871dc65"}]'),
	('78c015fb556e446984041c8a1802c0c1', 'in-checkout', 'd605e8ce845e4a6b942083322bf5e4fb', 'first_failure', 'first_failure', 'member:owner', 'owner@in-checkout.example', 'sent', '2100-03-05 14:26:30.922306+00', 1, NULL, '00936c2a1dc7e46f4934b6', '[]', '2100-03-05 15:26:32.346127+00', false, NULL, '[]'),
	('95fddec62c64441f849e717bbf542866', 'replaced', '051c430b6fa4418f8e49424f2813f8b1', 'first_failure', 'first_failure', 'member:owner', 'owner@replaced.example', 'sent', '2100-03-05 14:26:51.006367+00', 1, NULL, '6f3a49e1e17f32f581ed15', '[]', '2100-03-05 15:26:32.406217+00', false, NULL, '[]'),
	('1bf689be302347bb868aaef636059328', 'paid-in-stripe', 'b866a081be55434fb8777dfbf2a7c978', 'first_failure', 'first_failure', 'member:owner', 'owner@paid-in-stripe.example', 'sent', '2100-03-05 14:27:31.882016+00', 1, NULL, '11b6063f030ce606826966', '[]', '2100-03-05 15:26:32.52617+00', false, NULL, '[]'),
	('87d6d17f7eb84bfaae7aa2f08cd24894', 'cancelled-by-policy', '04faf34db9af498d860fdfcb36f6c00e', 'restricted', 'restricted@2100-03-04', 'member:owner', 'owner@cancelled-by-policy.example', 'sent', '2100-03-04 09:01:01.723915+00', 1, NULL, '2dd19ca4964d5f656d3ddb', '[]', NULL, false, NULL, '[]'),
	('5e584217db034a93bb4a1b0422310042', 'paid-in-stripe', 'b866a081be55434fb8777dfbf2a7c978', 'recovered', 'recovered@2100-03-09', 'member:owner', 'owner@paid-in-stripe.example', 'sent', '2100-03-05 14:27:51.997349+00', 1, NULL, 'afe920558655bf138d931c', '[]', NULL, false, NULL, '[]'),
	('9e3b765d2b91451f86ec76aae0aaff83', 'renewed', 'a77d68a7b793462b8e583196f0ca8387', 'day_19', 'day_19@2100-03-05', 'member:owner', 'owner@renewed.example', 'sent', '2100-03-03 09:00:26.216338+00', 1, NULL, '7e84f7e52a6b91c2cbc3b7', '[]', '2100-03-05 15:26:31.386451+00', false, NULL, '[]'),
	('860a2049c3f44da8942f5196dc3a997c', 'restricted', '4d8a9de98c3c47fe9233fb2f1579c238', 'restricted', 'restricted@2100-03-05', 'member:owner', 'owner@restricted.example', 'sent', '2100-03-05 09:00:01.44604+00', 1, NULL, '61ec0a57eca9eda8dfb2ce', '[]', '2100-03-05 15:26:31.566118+00', false, NULL, '[]'),
	('3c50658e8cff4d37b9b1d64c831380c9', 'early', 'c913aaae8b084bcb9e94dcd5eb629383', 'first_failure', 'first_failure', 'member:owner', 'owner@early.example', 'sent', '2100-03-05 14:24:10.209937+00', 1, NULL, '8fb81c55c3eaae91144e72', '[]', '2100-03-05 15:26:31.806217+00', false, NULL, '[]'),
	('11ba295f42b444fca0248e3915159154', 'answer-lost', '316498c588434307b0eb2f25ddc42fb7', 'first_failure', 'first_failure', 'member:owner', 'owner@answer-lost.example', 'sent', '2100-03-05 14:24:30.149496+00', 1, NULL, 'b1fb177aa9323293720004', '[]', '2100-03-05 15:26:31.926229+00', false, NULL, '[]'),
	('0cee16071ce24585b4e5a096b8bb122c', 'request-lost', 'bf3754ca2adc4ded99a9e2108b308756', 'first_failure', 'first_failure', 'member:owner', 'owner@request-lost.example', 'sent', '2100-03-05 14:24:50.18197+00', 1, NULL, '913d6c29b46832a10d2563', '[]', '2100-03-05 15:26:31.986061+00', false, NULL, '[]'),
	('6107438f8dfa431cafc232e122c712dd', 'processing', '320816c41008487b93aa6022430e1cc7', 'first_failure', 'first_failure', 'member:owner', 'owner@processing.example', 'sent', '2100-03-05 14:25:50.465029+00', 1, NULL, '4a87e2928b163db85c794e', '[]', '2100-03-05 15:26:32.16653+00', false, NULL, '[]'),
	('1dfb6907ec724262bbb70b18672ec6ee', 'unreachable', '189c41a76e36408caf20640cbe2f33b7', 'first_failure', 'first_failure', 'member:owner', 'owner@unreachable.example', 'sent', '2100-03-05 14:26:10.886241+00', 1, NULL, 'c1765e66046e4080cb55f0', '["bounced"]', '2100-03-05 15:26:32.286354+00', false, NULL, '[]'),
	('5632784ae6ca44d7bde4da0516389db9', 'retried', '5505af51d32140f89cc8bc150387090d', 'first_failure', 'first_failure', 'member:owner', 'owner@retried.example', 'sent', '2100-03-05 14:27:11.744936+00', 1, NULL, '80cb5172f7fbd9d3ae784b', '[]', '2100-03-05 15:26:32.466404+00', false, NULL, '[]'),
	('3085ce73cf1f4b0c92c04dba0b26f899', 'voided', 'ce56649e328941549ffefe149d3b6ac1', 'first_failure', 'first_failure', 'member:owner', 'owner@voided.example', 'sent', '2100-03-05 14:27:51.973485+00', 1, NULL, '86b8f4125c9d673b873069', '[]', '2100-03-05 15:26:32.574096+00', false, NULL, '[]'),
	('9bb6d323822b4bbcbfee4834d5e2f880', 'cancelled', '9a63bb0948214c8997b6be0fa48364bf', 'first_failure', 'first_failure', 'member:owner', 'owner@cancelled.example', 'sent', '2100-03-05 14:28:11.96689+00', 1, NULL, 'c901b1b4e47e4cced5b0c0', '[]', '2100-03-05 15:26:32.622246+00', false, NULL, '[]'),
	('f299eb0660584850804be6367cb2eccb', 'sending', '3670864b6b2d4b5b8a38efa623eb6cc9', 'first_failure', 'first_failure', 'member:owner', 'owner@sending.example', 'sending', '2100-03-05 15:26:46.955628+00', 0, '{"html": "<!doctype html>\n<html lang=\"en\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n  <meta name=\"color-scheme\" content=\"light dark\">\n  <style>\n    @media (prefers-color-scheme: dark) {\n      body { background: #12161d !important; color: #e8ebf0 !important; }\n      .card { background: #1d232d !important; }\n      .card table, .card th, .card td { border-color: #39424f !important; }\n      .soft, .soft a { color: #aab4c2 !important; }\n    }\n  </style>\n  <title>Your Lumen payment did not go through</title>\n</head>\n<body style=\"margin:0;background:#f4f5f7;color:#1c2330;font:16px/1.5 -apple-system,''Segoe UI'',Helvetica,Arial,sans-serif\">\n<table role=\"presentation\" width=\"100%\" cellpadding=\"0\" cellspacing=\"0\"><tr><td align=\"center\" style=\"padding:24px 12px\">\n<table role=\"presentation\" width=\"100%\" cellpadding=\"0\" cellspacing=\"0\" style=\"max-width:560px;text-align:left\">\n  <tr><td style=\"padding:0 4px 16px;font-size:18px;font-weight:700\">\n    Lumen\n  </td></tr>\n  <tr><td class=\"card\" style=\"padding:28px 24px;background:#ffffff;border-radius:8px;border-top:4px solid #2456d3;overflow-wrap:anywhere\">\n    <h1 style=\"margin:0 0 16px;font-size:21px;line-height:1.3\">Your Lumen payment did not go through</h1>\n    <p style=\"margin:0 0 16px\">We could not collect $49.00 for Sending. Your bank reported insufficient funds.</p>\n    <p style=\"margin:0 0 16px\">We will try again. You can also pay now, or choose another way to pay.</p>\n    <p style=\"margin:0 0 16px\">Nothing changes for now. If it is still unpaid on March 9, 2100, 3:26 PM UTC, access will be restricted.</p>\n    <table width=\"100%\" cellpadding=\"0\" cellspacing=\"0\" style=\"margin:0 0 24px;border-top:1px solid #dfe3e8\">\n      <tr>\n        <th scope=\"row\" align=\"left\" style=\"padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400\">Invoice INV-0027<div class=\"soft\" style=\"font-size:14px;color:#556070\">1 × Lumen Team</div></th>\n        <td align=\"right\" style=\"padding:10px 0;border-bottom:1px solid #dfe3e8;padding-left:12px;font-weight:700;white-space:nowrap\">$49.00</td>\n      </tr>\n      <tr>\n        <th scope=\"row\" align=\"left\" style=\"padding:10px 0;border-bottom:1px solid #dfe3e8;font-weight:400\">On file</th>\n        <td align=\"right\" style=\"padding:10px 0;border-bottom:1px solid #dfe3e8\">Visa ending in 0341</td>\n      </tr>\n    </table>\n    <a href=\"http://127.0.0.1:42577/pay/.eJwVzDEOwzAMBMG_qE5BUOSZeouRQkdRQRo3-T9gp10M9my_utb3-rRX6zgkYAR1GZ0xe9Se0F5E5vgTHTsrkMvLrc8nbR2jKIB4WLiEGAvPK6mVyfa-AX4nG1s.ODfsGEj542qHVEzCmV8i6SAuReUgRN124wAt_P3LIzA\" style=\"display:inline-block;padding:12px 24px;border-radius:6px;background:#2456d3;color:#ffffff;font-weight:700;text-decoration:none\">Pay now</a>\n  </td></tr>\n  <tr><td class=\"soft\" style=\"padding:16px 4px;font-size:14px;color:#556070\">\n    <a href=\"http://127.0.0.1:34965/billing/sending\" style=\"color:#556070\">Your billing page</a><br>\n    Questions? Write to <a href=\"mailto:billing@lumen.example\" style=\"color:#556070\">billing@lumen.example</a>\n  </td></tr>\n</table>\n</td></tr></table>\n</body>\n</html>", "text": "We could not collect $49.00 for Sending. Your bank reported insufficient funds.\n\nWe will try again. You can also pay now, or choose another way to pay.\n\nNothing changes for now. If it is still unpaid on March 9, 2100, 3:26 PM UTC, access will be restricted.\n\nInvoice INV-0027 (1 × Lumen Team): $49.00\nOn file: Visa ending in 0341\n\nPay now:\nhttp://127.0.0.1:42577/pay/.eJwVzDEOwzAMBMG_qE5BUOSZeouRQkdRQRo3-T9gp10M9my_utb3-rRX6zgkYAR1GZ0xe9Se0F5E5vgTHTsrkMvLrc8nbR2jKIB4WLiEGAvPK6mVyfa-AX4nG1s.ODfsGEj542qHVEzCmV8i6SAuReUgRN124wAt_P3LIzA\n\nYour billing page:\nhttp://127.0.0.1:34965/billing/sending\n\nQuestions? Write to billing@lumen.example\nLumen", "subject": "Your Lumen payment did not go through"}', NULL, '[]', NULL, false, NULL, '[]');
INSERT INTO public.operators VALUES
	('day-shift', '11762f889c82e3544e277646f3f79aaa8bf329ce8028d060935be6a6b97f76f7', '2027-01-02 18:02:07.739156+00', 'finance');
INSERT INTO public.outbox VALUES
	('750b0e7c-d524-4e5f-bd4d-548405e17818', 'run', 'request-lost', 'case_changed', NULL, NULL, '2100-03-05 15:26:54.95188+00', '2100-03-05 15:26:54.95188+00', 0),
	('6f820598-3a46-4698-b49f-0a166acfa737', 'run', 'answer-lost', 'case_changed', NULL, NULL, '2100-03-05 15:26:53.879261+00', '2100-03-05 15:26:53.879261+00', 0),
	('e908e27b-0976-4d19-984d-b5a3372b3fd5', 'host', 'in-outbox', 'case.opened', 'evt_9a19391cbd1ab90c', '{"access": {"state": "past_due", "allowed": true, "currency": "usd", "deadline": "2100-03-09T15:26:55.009578Z", "sequence": 1, "reachable": true, "amount_due": 4900, "can_pay_now": true, "can_subscribe": false, "can_update_card": true}, "case_id": "64395555f252483698299b2fd187a0d6", "outcome": null, "team_id": "in-outbox", "sequence": 1}', '2100-03-05 15:26:55.012789+00', '2100-03-05 15:26:55.012789+00', 0),
	('26c4402f-fab3-4750-868b-0e83e330f540', 'host', 'in-outbox', 'access.changed', 'evt_9a19391cbd1ab90c', '{"access": {"state": "past_due", "allowed": true, "currency": "usd", "deadline": "2100-03-09T15:26:55.009578Z", "sequence": 2, "reachable": true, "amount_due": 4900, "can_pay_now": true, "can_subscribe": false, "can_update_card": true}, "case_id": "64395555f252483698299b2fd187a0d6", "outcome": null, "team_id": "in-outbox", "sequence": 2}', '2100-03-05 15:26:55.012789+00', '2100-03-05 15:26:55.012789+00', 0),
	('0eeafe0e-3b3e-4241-b7ef-2d4080f5e503', 'run', 'in-outbox', 'payment_failed', 'evt_9a19391cbd1ab90c', NULL, '2100-03-05 15:26:55.012789+00', '2100-03-05 15:26:55.012789+00', 0);
INSERT INTO public.payments VALUES
	('in_a36cc9d1a39f57fc', 'recovered', 4900, 'usd', '2100-03-02 09:01:21+00'),
	('in_97d3bfddbb73b079', 'no-case', 4900, 'usd', '2100-03-05 14:24:10+00'),
	('in_9006bd208d330dd7', 'paid-in-stripe', 4900, 'usd', '2100-03-05 14:27:51+00');
INSERT INTO public.processes VALUES
	('95c0954b46e74785b9d6d6d4589e5e2f', '407818f07c23f480f7bc520a38a3519e', 14, '2027-01-02 18:02:19.728956+00'),
	('3b361c2e2bca4a17be78630d2a0cb0a1', '407818f07c23f480f7bc520a38a3519e', 15, '2027-01-02 18:02:20.664002+00');
INSERT INTO public.promise_reads VALUES
	('paid-in-stripe', '2100-03-05 14:29:12.171928+00'),
	('new-card', '2100-03-05 14:29:12.171928+00'),
	('recovered', '2100-03-05 14:29:12.171928+00'),
	('renewed', '2100-03-05 14:29:12.171928+00'),
	('restricted', '2100-03-05 14:29:12.171928+00');
INSERT INTO public.schema_version VALUES
	('0013');
INSERT INTO public.stripe_calls VALUES
	('get /v1/invoices', '{"2027-01-02 18:02:08.228427+00","2027-01-02 18:02:08.3096+00","2027-01-02 18:02:08.385396+00","2027-01-02 18:02:08.456362+00","2027-01-02 18:02:08.529228+00","2027-01-02 18:02:08.828495+00","2027-01-02 18:02:08.962662+00","2027-01-02 18:02:09.176384+00","2027-01-02 18:02:09.284157+00","2027-01-02 18:02:09.389825+00","2027-01-02 18:02:09.578744+00","2027-01-02 18:02:09.764794+00","2027-01-02 18:02:09.894988+00","2027-01-02 18:02:09.955682+00","2027-01-02 18:02:10.14882+00","2027-01-02 18:02:10.212699+00","2027-01-02 18:02:10.31073+00","2027-01-02 18:02:10.371893+00","2027-01-02 18:02:10.463742+00","2027-01-02 18:02:10.483883+00","2027-01-02 18:02:10.619964+00","2027-01-02 18:02:10.816373+00","2027-01-02 18:02:10.822218+00","2027-01-02 18:02:10.823302+00","2027-01-02 18:02:11.007815+00","2027-01-02 18:02:11.077798+00","2027-01-02 18:02:11.147205+00","2027-01-02 18:02:11.276357+00","2027-01-02 18:02:11.476251+00","2027-01-02 18:02:11.502078+00","2027-01-02 18:02:12.035724+00","2027-01-02 18:02:12.126899+00","2027-01-02 18:02:12.250607+00","2027-01-02 18:02:12.302963+00","2027-01-02 18:02:13.026829+00","2027-01-02 18:02:13.21686+00","2027-01-02 18:02:13.306921+00","2027-01-02 18:02:13.311831+00","2027-01-02 18:02:13.326402+00","2027-01-02 18:02:13.468263+00","2027-01-02 18:02:13.558839+00","2027-01-02 18:02:13.562311+00","2027-01-02 18:02:13.733673+00","2027-01-02 18:02:13.73763+00","2027-01-02 18:02:13.868598+00","2027-01-02 18:02:13.87021+00","2027-01-02 18:02:15.934826+00","2027-01-02 18:02:15.971917+00","2027-01-02 18:02:16.005658+00","2027-01-02 18:02:16.043966+00"}', NULL),
	('post /v1/checkout/sessions', '{"2027-01-02 18:02:12.18526+00"}', NULL),
	('get /v1/customers/:id', '{"2027-01-02 18:02:08.008216+00","2027-01-02 18:02:09.849781+00","2027-01-02 18:02:10.814821+00","2027-01-02 18:02:11.700277+00","2027-01-02 18:02:13.298788+00","2027-01-02 18:02:13.551618+00"}', NULL),
	('delete /v1/subscriptions/:id', '{"2027-01-02 18:02:09.815458+00"}', NULL),
	('post /v1/invoices/:id', '{"2027-01-02 18:02:11.46579+00"}', NULL),
	('get /v1/charges', '{"2027-01-02 18:02:09.008143+00","2027-01-02 18:02:13.310072+00","2027-01-02 18:02:13.376354+00","2027-01-02 18:02:13.873393+00","2027-01-02 18:02:13.875086+00"}', NULL),
	('post /v1/invoices', '{"2027-01-02 18:02:12.437059+00"}', NULL),
	('get /v1/subscriptions/:id', '{"2027-01-02 18:02:12.392229+00","2027-01-02 18:02:12.832085+00","2027-01-02 18:02:15.485223+00"}', NULL),
	('get /v1/customers/:id/payment_methods', '{"2027-01-02 18:02:11.548438+00"}', NULL),
	('get /v1/payment_methods/:id', '{"2027-01-02 18:02:11.605105+00"}', NULL),
	('post /v1/invoices/:id/add_lines', '{"2027-01-02 18:02:12.584196+00"}', NULL),
	('post /v1/customers/:id', '{"2027-01-02 18:02:11.749647+00"}', NULL),
	('post /v1/subscriptions/:id', '{"2027-01-02 18:02:11.799914+00"}', NULL),
	('post /v1/invoices/:id/finalize', '{"2027-01-02 18:02:12.633802+00"}', NULL),
	('post /v1/invoices/:id/void', '{"2027-01-02 18:02:12.729973+00"}', NULL),
	('post /v1/invoices/:id/pay', '{"2027-01-02 18:02:08.619847+00","2027-01-02 18:02:08.766681+00","2027-01-02 18:02:08.941509+00","2027-01-02 18:02:09.075144+00","2027-01-02 18:02:09.487582+00","2027-01-02 18:02:09.631439+00","2027-01-02 18:02:10.072411+00","2027-01-02 18:02:10.115466+00","2027-01-02 18:02:10.894341+00","2027-01-02 18:02:11.901266+00","2027-01-02 18:02:12.881442+00","2027-01-02 18:02:13.082956+00","2027-01-02 18:02:16.079438+00","2027-01-02 18:02:16.333472+00","2027-01-02 18:02:17.087168+00","2027-01-02 18:02:17.153995+00","2027-01-02 18:02:17.407058+00","2027-01-02 18:02:18.160196+00"}', NULL),
	('get /v1/invoices/:id', '{"2027-01-02 18:02:12.786413+00","2027-01-02 18:02:13.029779+00","2027-01-02 18:02:13.07697+00","2027-01-02 18:02:13.2188+00","2027-01-02 18:02:13.356397+00","2027-01-02 18:02:13.470196+00","2027-01-02 18:02:13.562904+00","2027-01-02 18:02:13.565376+00","2027-01-02 18:02:13.870393+00","2027-01-02 18:02:13.873524+00","2027-01-02 18:02:13.875189+00","2027-01-02 18:02:13.959387+00","2027-01-02 18:02:14.054116+00","2027-01-02 18:02:14.054704+00","2027-01-02 18:02:14.115918+00","2027-01-02 18:02:14.175423+00","2027-01-02 18:02:14.283711+00","2027-01-02 18:02:14.34388+00","2027-01-02 18:02:14.404127+00","2027-01-02 18:02:14.464146+00","2027-01-02 18:02:14.464751+00","2027-01-02 18:02:14.523715+00","2027-01-02 18:02:14.582997+00","2027-01-02 18:02:14.643594+00","2027-01-02 18:02:14.703734+00","2027-01-02 18:02:14.704426+00","2027-01-02 18:02:14.763625+00","2027-01-02 18:02:14.823368+00","2027-01-02 18:02:14.883486+00","2027-01-02 18:02:14.943985+00","2027-01-02 18:02:14.944594+00","2027-01-02 18:02:15.003574+00","2027-01-02 18:02:15.063265+00","2027-01-02 18:02:15.12344+00","2027-01-02 18:02:15.18342+00","2027-01-02 18:02:15.243686+00","2027-01-02 18:02:15.304026+00","2027-01-02 18:02:15.363567+00","2027-01-02 18:02:15.423363+00","2027-01-02 18:02:15.48333+00","2027-01-02 18:02:15.543525+00","2027-01-02 18:02:15.699156+00","2027-01-02 18:02:15.936801+00","2027-01-02 18:02:15.9738+00","2027-01-02 18:02:16.007532+00","2027-01-02 18:02:16.04585+00","2027-01-02 18:02:16.073613+00","2027-01-02 18:02:17.094558+00","2027-01-02 18:02:17.10133+00","2027-01-02 18:02:18.167071+00"}', NULL),
	('get /v1/events', '{"2027-01-02 18:02:13.741121+00","2027-01-02 18:02:13.745796+00","2027-01-02 18:02:13.749675+00","2027-01-02 18:02:13.792702+00","2027-01-02 18:02:13.797081+00","2027-01-02 18:02:13.799746+00","2027-01-02 18:02:13.803716+00","2027-01-02 18:02:13.814032+00"}', NULL),
	('get /v1/subscriptions', '{"2027-01-02 18:02:07.862999+00","2027-01-02 18:02:07.95315+00","2027-01-02 18:02:07.961711+00","2027-01-02 18:02:08.090316+00","2027-01-02 18:02:08.601104+00","2027-01-02 18:02:09.102948+00","2027-01-02 18:02:09.657314+00","2027-01-02 18:02:09.848092+00","2027-01-02 18:02:10.300674+00","2027-01-02 18:02:10.812051+00","2027-01-02 18:02:11.656869+00","2027-01-02 18:02:13.296725+00","2027-01-02 18:02:13.547874+00","2027-01-02 18:02:13.859443+00"}', NULL);
INSERT INTO public.subscriptions VALUES
	('sub_fda80737faef4056', 'past_due', 'pm_ddeaef5598ebef7d', NULL, 'restricted', 'cus_3b90bb562c7ce520', NULL, 'month', NULL),
	('sub_ca7b6bf4b77d9b47', 'active', 'pm_f883fee4cf2142d0', NULL, 'expiring', 'cus_a9885b7be074feda', NULL, 'month', NULL),
	('sub_d9fa98d377676e16', 'past_due', 'pm_6e9d8adca71d9964', NULL, 'renewed', 'cus_9b79ebd324464926', NULL, 'month', NULL),
	('sub_4ba2bce92c40b562', 'past_due', 'pm_16dccac1aa005b3e', NULL, 'new-card', 'cus_7ed7c03e3361e9c0', NULL, 'month', NULL),
	('sub_d125479d2bbe6386', 'past_due', 'pm_a18ff0101d96ade2', NULL, 'extended', 'cus_aef324ef3e6c5b73', NULL, 'month', NULL),
	('sub_58452ee49541fc96', 'active', 'pm_79aafccbc730bdc7', NULL, 'recovered', 'cus_6216bbb64c1fb586', '2100-03-31 09:01:21+00', 'month', NULL),
	('sub_a33bb9bbd4c575ae', 'past_due', 'pm_3dd4c65f04a85beb', NULL, 'warned', 'cus_2130282eae4cbfa2', NULL, 'month', NULL),
	('sub_13250770201e69d4', 'canceled', 'pm_73d309bd190b6f92', NULL, 'cancelled-by-policy', 'cus_11d63d44667297ee', NULL, 'month', NULL),
	('sub_52732b987744d266', 'active', NULL, NULL, 'no-case', 'cus_cfa541e228a17bb8', '2100-04-04 14:24:10+00', NULL, NULL),
	('sub_daad6f348c468e84', 'past_due', 'pm_de7a4a81a1da694e', NULL, 'early', 'cus_dee0ff937ba47c79', NULL, 'month', NULL),
	('sub_7fcfa38b3481fd06', 'past_due', 'pm_3c26a8ca8e22b89d', NULL, 'answer-lost', 'cus_1059f85e4db9df05', NULL, 'month', NULL),
	('sub_529e33ebd6908548', 'past_due', 'pm_7963a5a0bde5f7a2', NULL, 'request-lost', 'cus_08669bfe408b4ce2', NULL, 'month', NULL),
	('sub_400bdcd2682a0188', 'past_due', 'pm_fdf7e3a1db9b450e', NULL, 'paused', 'cus_381701d673c61752', NULL, 'month', NULL),
	('sub_602ed1fe1f212039', 'past_due', 'pm_40c0167c74f97bed', NULL, 'suspended', 'cus_90ef0c6a28a05c8e', NULL, 'month', NULL),
	('sub_25d280461704df13', 'past_due', 'pm_8e70768857d1c3b5', NULL, 'backup', 'cus_fcaa7bf7de696dfc', NULL, 'month', NULL),
	('sub_92cd8d1b78d91be2', 'past_due', 'pm_09091906e9d84243', NULL, 'processing', 'cus_782e7eb49d3e7eb8', NULL, 'month', NULL),
	('sub_048bb1d87cca81d3', 'past_due', 'pm_b022f268eb820687', NULL, 'unreachable', 'cus_81a021663d4a950e', NULL, 'month', NULL),
	('sub_e4482fd029636839', 'past_due', 'pm_7ce2ee76d99a2c06', NULL, 'in-checkout', 'cus_980c269e5c54fb35', NULL, 'month', NULL),
	('sub_4c275fa312dfc5a7', 'active', 'pm_d994d5cae872b819', NULL, 'replaced', 'cus_c95b61ef5335016c', NULL, 'month', NULL),
	('sub_5d8187e79ee1fbc8', 'past_due', 'pm_4cb1ddd1f9625e06', NULL, 'retried', 'cus_0c38e705332f841d', NULL, 'month', NULL),
	('sub_954355f7183668e2', 'active', 'pm_895ef34298c3f205', NULL, 'paid-in-stripe', 'cus_51189bf1867f0d6d', '2100-04-04 14:27:31+00', 'month', NULL),
	('sub_600461a3e0ea06f0', 'active', 'pm_e8d82c22cef5f1ab', NULL, 'voided', 'cus_cb71541c11f76d1d', NULL, 'month', NULL),
	('sub_3cbab931298507b1', 'canceled', 'pm_660850cc597645e7', NULL, 'cancelled', 'cus_4d943733edf2bebb', NULL, 'month', NULL),
	('sub_c3706851535fcf78', 'past_due', 'pm_ebabef6a1172c6a6', NULL, 'erased', 'cus_f7376312c6d7e438', NULL, 'month', NULL),
	('sub_957f8b45ad616f73', 'active', NULL, NULL, 'in-inbox', 'cus_9fa56d0e73d7cb35', NULL, NULL, NULL),
	('sub_6246e3d5f0ea9c62', 'past_due', 'pm_81e911d21759a88f', NULL, 'sending', 'cus_742da0bef751e99f', NULL, 'month', NULL),
	('sub_575ce62d6b6164b1', 'past_due', NULL, NULL, 'in-outbox', 'cus_a89ecd1c7a0777f3', NULL, NULL, NULL);
INSERT INTO public.teams VALUES
	('expiring', 'Expiring', 'cus_a9885b7be074feda', 'self_serve', false, NULL, 'en-US', 'UTC', 'keen', '[{"id": "owner", "role": "owner", "email": "owner@expiring.example", "active": true}]', '[]', false, false, 'pm_f883fee4cf2142d0', NULL, NULL, 'active', 1, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('recovered', 'Recovered', 'cus_6216bbb64c1fb586', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@recovered.example", "active": true}]', '[]', false, false, 'pm_79aafccbc730bdc7', NULL, 'fbf44e2f8c3f43158ba3298a816c08f1', 'active', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('cancelled-by-policy', 'Cancelled By Policy', 'cus_11d63d44667297ee', 'self_serve', false, NULL, 'en-US', 'UTC', 'strict', '[{"id": "owner", "role": "owner", "email": "owner@cancelled-by-policy.example", "active": true}]', '[]', true, false, 'pm_73d309bd190b6f92', NULL, '04faf34db9af498d860fdfcb36f6c00e', 'cancelled', 8, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[{"id": "left_behind:in_bd831993d0c5925f", "kind": "left_behind", "text": "Invoice INV-0004 still has $49.00 to pay, and is no longer chased.", "since": "2100-03-04T09:01:01.550952Z", "amount": 4900, "currency": "usd", "invoice_id": "in_bd831993d0c5925f"}]', NULL, true, NULL),
	('restricted', 'Restricted', 'cus_3b90bb562c7ce520', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@restricted.example", "active": true}]', '[]', false, false, 'pm_ddeaef5598ebef7d', NULL, '4d8a9de98c3c47fe9233fb2f1579c238', 'restricted', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('extended', 'Extended', 'cus_aef324ef3e6c5b73', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@extended.example", "active": true}]', '[]', false, false, 'pm_a18ff0101d96ade2', NULL, 'f613c2aa92414112a2e647e27f661914', 'past_due', 4, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T09:01:41.538103Z", "summary": "Day 5: retry"}', '2100-03-06 09:01:41.538103+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('early', 'Early', 'cus_dee0ff937ba47c79', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@early.example", "active": true}]', '[]', false, false, 'pm_de7a4a81a1da694e', NULL, 'c913aaae8b084bcb9e94dcd5eb629383', 'past_due', 3, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T14:24:10.080184Z", "summary": "Day 1: retry"}', '2100-03-06 14:24:10.080184+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('warned', 'Warned', 'cus_2130282eae4cbfa2', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@warned.example", "active": true}]', '[]', false, false, 'pm_3dd4c65f04a85beb', NULL, '384d673aa49e47a2bef35b913826a541', 'past_due', 4, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T12:00:10.020013Z", "summary": "Day 3: retry"}', '2100-03-06 12:00:10.020013+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('no-case', 'No Case', 'cus_cfa541e228a17bb8', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@no-case.example", "active": true}]', '[]', false, false, NULL, NULL, NULL, 'active', 0, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, false, NULL),
	('new-card', 'New Card', 'cus_7ed7c03e3361e9c0', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@new-card.example", "active": true}]', '[]', false, false, 'pm_6496fe6d5d8330ce', NULL, '3d80817740f24af3871db875cf3926f3', 'restricted', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('renewed', 'Renewed', 'cus_9b79ebd324464926', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@renewed.example", "active": true}]', '[]', false, false, 'pm_6e9d8adca71d9964', NULL, 'a77d68a7b793462b8e583196f0ca8387', 'restricted', 7, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T14:24:10.080157Z", "summary": "Day 5: retry"}', '2100-03-06 14:24:10.080157+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('paused', 'Paused', 'cus_381701d673c61752', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@paused.example", "active": true}]', '[]', false, false, 'pm_fdf7e3a1db9b450e', NULL, '9c09989f75744c338e30ef65480953dc', 'past_due', 3, NULL, '[]', '{"kind": "review", "due_at": "2100-03-07T23:59:59Z", "summary": "Day 2: end of the pause"}', '2100-03-07 23:59:59+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('suspended', 'Suspended', 'cus_90ef0c6a28a05c8e', 'self_serve', true, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@suspended.example", "active": true}]', '[]', false, false, 'pm_40c0167c74f97bed', NULL, 'd472fbefa813402288d16408e90b448b', 'suspended', 4, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[{"id": "suspended:d472fbefa813402288d16408e90b448b", "kind": "suspended", "text": "The host has suspended the team, so $49.00 is not chased.", "since": "2100-03-05T14:25:50.292305Z", "amount": 4900, "currency": "usd", "invoice_id": null}]', NULL, true, NULL),
	('backup', 'Backup', 'cus_fcaa7bf7de696dfc', 'self_serve', false, NULL, 'en-US', 'UTC', 'keen', '[{"id": "owner", "role": "owner", "email": "owner@backup.example", "active": true}]', '[]', false, false, 'pm_8e70768857d1c3b5', NULL, '7817d834b7134317a3fc23148c68a708', 'past_due', 3, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T14:25:50.406112Z", "summary": "Day 1: retry"}', '2100-03-06 14:25:50.406112+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('in-inbox', 'In Inbox', 'cus_9fa56d0e73d7cb35', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@in-inbox.example", "active": true}]', '[]', false, false, NULL, NULL, NULL, 'active', 0, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, false, NULL),
	('request-lost', 'Request Lost', 'cus_08669bfe408b4ce2', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@request-lost.example", "active": true}]', '[]', false, false, 'pm_7963a5a0bde5f7a2', NULL, 'bf3754ca2adc4ded99a9e2108b308756', 'past_due', 3, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-05T15:26:54.950332Z", "summary": "Day 0: settle an unanswered attempt"}', '2100-03-05 15:26:54.950332+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('in-outbox', 'In Outbox', 'cus_a89ecd1c7a0777f3', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@in-outbox.example", "active": true}]', '[]', false, false, NULL, NULL, '64395555f252483698299b2fd187a0d6', 'past_due', 2, NULL, '[]', '{"kind": "notice", "due_at": "2100-03-05T15:26:55.009578Z", "summary": "Day 0: first notice"}', '2100-03-05 15:26:55.009578+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('processing', 'Processing', 'cus_782e7eb49d3e7eb8', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@processing.example", "active": true}]', '[]', false, false, 'pm_09091906e9d84243', NULL, '320816c41008487b93aa6022430e1cc7', 'past_due', 3, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T14:25:50.406129Z", "summary": "Day 1: retry"}', '2100-03-06 14:25:50.406129+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('unreachable', 'Unreachable', 'cus_81a021663d4a950e', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@unreachable.example", "active": true}]', '["owner@unreachable.example"]', false, false, 'pm_b022f268eb820687', NULL, '189c41a76e36408caf20640cbe2f33b7', 'past_due', 4, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T14:26:10.848661Z", "summary": "Day 1: retry"}', '2100-03-06 14:26:10.848661+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[{"id": "unreachable:189c41a76e36408caf20640cbe2f33b7", "kind": "unreachable", "text": "No owner, admin or billing address can be reached, so nobody is warned.", "since": "2100-03-05T14:26:20.865230Z", "amount": 4900, "currency": "usd", "invoice_id": null}]', NULL, true, NULL),
	('in-checkout', 'In Checkout', 'cus_980c269e5c54fb35', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@in-checkout.example", "active": true}]', '[]', false, false, 'pm_7ce2ee76d99a2c06', NULL, 'd605e8ce845e4a6b942083322bf5e4fb', 'past_due', 3, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T14:26:30.891945Z", "summary": "Day 1: retry"}', '2100-03-06 14:26:30.891945+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('replaced', 'Replaced', 'cus_c95b61ef5335016c', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@replaced.example", "active": true}]', '[]', false, false, 'pm_d994d5cae872b819', NULL, '051c430b6fa4418f8e49424f2813f8b1', 'past_due', 3, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T14:26:50.975456Z", "summary": "Day 1: retry"}', '2100-03-06 14:26:50.975456+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('retried', 'Retried', 'cus_0c38e705332f841d', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@retried.example", "active": true}]', '[]', false, false, 'pm_4cb1ddd1f9625e06', NULL, '5505af51d32140f89cc8bc150387090d', 'past_due', 3, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-06T14:27:11.698855Z", "summary": "Day 1: retry"}', '2100-03-06 14:27:11.698855+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('paid-in-stripe', 'Paid In Stripe', 'cus_51189bf1867f0d6d', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@paid-in-stripe.example", "active": true}]', '[]', false, false, 'pm_895ef34298c3f205', NULL, 'b866a081be55434fb8777dfbf2a7c978', 'active', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('voided', 'Voided', 'cus_cb71541c11f76d1d', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@voided.example", "active": true}]', '[]', false, false, 'pm_e8d82c22cef5f1ab', NULL, 'ce56649e328941549ffefe149d3b6ac1', 'active', 5, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('cancelled', 'Cancelled', 'cus_4d943733edf2bebb', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@cancelled.example", "active": true}]', '[]', true, false, 'pm_660850cc597645e7', NULL, '9a63bb0948214c8997b6be0fa48364bf', 'cancelled', 6, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[{"id": "left_behind:in_1a2664dab2959899", "kind": "left_behind", "text": "Invoice INV-0024 still has $49.00 to pay, and is no longer chased.", "since": "2100-03-05T14:28:31.970520Z", "amount": 4900, "currency": "usd", "invoice_id": "in_1a2664dab2959899"}]', NULL, true, NULL),
	('erased', '', 'cus_f7376312c6d7e438', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[]', '[]', false, false, 'pm_ebabef6a1172c6a6', '2100-03-05 14:28:52.00137+00', '84017ab3f65b483697cee3eb3637f056', 'active', 5, NULL, '[]', NULL, NULL, DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('sending', 'Sending', 'cus_742da0bef751e99f', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@sending.example", "active": true}]', '[]', false, false, 'pm_81e911d21759a88f', NULL, '3670864b6b2d4b5b8a38efa623eb6cc9', 'past_due', 2, NULL, '[{"kind": "notice", "what": "SendGrid answered 503.", "since": "2100-03-05T15:26:32.883855Z", "tries": 4, "until": "2100-03-05T15:27:02.964630Z", "provider": "mail"}]', '{"kind": "notice", "due_at": "2100-03-05T15:27:02.964630Z", "summary": "Day 0: first notice (postponed)"}', '2100-03-05 15:27:02.96463+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL),
	('answer-lost', 'Answer Lost', 'cus_1059f85e4db9df05', 'self_serve', false, NULL, 'en-US', 'UTC', NULL, '[{"id": "owner", "role": "owner", "email": "owner@answer-lost.example", "active": true}]', '[]', false, false, 'pm_3c26a8ca8e22b89d', NULL, '316498c588434307b0eb2f25ddc42fb7', 'past_due', 3, NULL, '[]', '{"kind": "retry", "due_at": "2100-03-05T15:26:53.877524Z", "summary": "Day 0: settle an unanswered attempt"}', '2100-03-05 15:26:53.877524+00', DEFAULT, NULL, false, NULL, '{}', '{}', '[]', '[]', NULL, true, NULL);
INSERT INTO public.timeline VALUES
	(NULL, NULL, '2100-03-01 09:00:01.307056+00', 'card_expiring', 'A card expires before the renewal of 2100-04-05 09:00 UTC.', 'dunning', NULL, NULL, 'expiring', '{}', false, NULL, 1),
	('4d8a9de98c3c47fe9233fb2f1579c238', 'in_e2b6051c635ac110', '2100-03-01 09:00:01.318548+00', 'case_opened', 'Invoice INV-0001 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:00 UTC.', 'dunning', NULL, NULL, 'restricted', '{}', false, 'evt_3f05d0db3b6a9444', 2),
	('4d8a9de98c3c47fe9233fb2f1579c238', NULL, '2100-03-01 09:00:01.318548+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'restricted', '{"state": "past_due", "previous": "active"}', false, 'evt_3f05d0db3b6a9444', 3),
	('4d8a9de98c3c47fe9233fb2f1579c238', 'in_e2b6051c635ac110', '2100-03-01 09:00:01.450808+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'restricted', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_3f05d0db3b6a9444', 4),
	('4d8a9de98c3c47fe9233fb2f1579c238', NULL, '2100-03-01 09:00:01.502532+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "first_failure", "message_id": "d825749a7aa9403e87260c3bc96c865a"}', false, 'evt_3f05d0db3b6a9444', 5),
	(NULL, NULL, '2100-03-01 09:00:01.585846+00', 'notice_sent', 'Sent the warning of an expiring card.', 'dunning', NULL, 'member:owner', 'expiring', '{"notice": "card_expiring", "message_id": "461678565c20452dbc16bc0bdfb07810"}', false, 'evt_402cde8c454b2dc1', 6),
	('a77d68a7b793462b8e583196f0ca8387', 'in_6eb3243b52cc7ef8', '2100-03-01 09:00:21.401177+00', 'case_opened', 'Invoice INV-0002 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:00 UTC.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_6acd21517b23583b', 7),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-01 09:00:21.401177+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'renewed', '{"state": "past_due", "previous": "active"}', false, 'evt_6acd21517b23583b', 8),
	('a77d68a7b793462b8e583196f0ca8387', 'in_6eb3243b52cc7ef8', '2100-03-01 09:00:21.432114+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'renewed', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_6acd21517b23583b', 9),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-01 09:00:21.44528+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "first_failure", "message_id": "ce99b4e5e4744feba03bc7d7080ce649"}', false, 'evt_6acd21517b23583b', 10),
	('3d80817740f24af3871db875cf3926f3', 'in_485457c53563aabb', '2100-03-01 09:00:41.438554+00', 'case_opened', 'Invoice INV-0003 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:00 UTC.', 'dunning', NULL, NULL, 'new-card', '{}', false, 'evt_7179fc43ae0c5765', 11),
	('3d80817740f24af3871db875cf3926f3', NULL, '2100-03-01 09:00:41.438554+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'new-card', '{"state": "past_due", "previous": "active"}', false, 'evt_7179fc43ae0c5765', 12),
	('3d80817740f24af3871db875cf3926f3', 'in_485457c53563aabb', '2100-03-01 09:00:41.464982+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'new-card', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_7179fc43ae0c5765', 13),
	('3d80817740f24af3871db875cf3926f3', NULL, '2100-03-01 09:00:41.476384+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "first_failure", "message_id": "b678cd1eaba1430cbeb8e0182a307a32"}', false, 'evt_7179fc43ae0c5765', 14),
	('04faf34db9af498d860fdfcb36f6c00e', 'in_bd831993d0c5925f', '2100-03-01 09:01:01.472792+00', 'case_opened', 'Invoice INV-0004 failed, with $49.00 to pay. Its grace ends 2100-03-04 09:01 UTC.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{}', false, 'evt_cc6607793b1c9918', 15),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-01 09:01:01.472792+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"state": "past_due", "previous": "active"}', false, 'evt_cc6607793b1c9918', 16),
	('04faf34db9af498d860fdfcb36f6c00e', 'in_bd831993d0c5925f', '2100-03-01 09:01:01.498725+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'cancelled-by-policy', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_cc6607793b1c9918', 17),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-01 09:01:01.509906+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "first_failure", "message_id": "ebb68114a06f4f94a980dbc496f78d31"}', false, 'evt_cc6607793b1c9918', 18),
	('fbf44e2f8c3f43158ba3298a816c08f1', 'in_a36cc9d1a39f57fc', '2100-03-01 09:01:21.504761+00', 'case_opened', 'Invoice INV-0005 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:01 UTC.', 'dunning', NULL, NULL, 'recovered', '{}', false, 'evt_e331105596ca0c31', 19),
	('fbf44e2f8c3f43158ba3298a816c08f1', NULL, '2100-03-01 09:01:21.504761+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'recovered', '{"state": "past_due", "previous": "active"}', false, 'evt_e331105596ca0c31', 20),
	('fbf44e2f8c3f43158ba3298a816c08f1', 'in_a36cc9d1a39f57fc', '2100-03-01 09:01:21.529752+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'recovered', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_e331105596ca0c31', 21),
	('fbf44e2f8c3f43158ba3298a816c08f1', NULL, '2100-03-01 09:01:21.541061+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'recovered', '{"notice": "first_failure", "message_id": "d1b371edd0b54008af1cbb1736e063f5"}', false, 'evt_e331105596ca0c31', 22),
	('f613c2aa92414112a2e647e27f661914', 'in_8c04b6b6fe81ba29', '2100-03-01 09:01:41.538103+00', 'case_opened', 'Invoice INV-0006 failed, with $49.00 to pay. Its grace ends 2100-03-05 09:01 UTC.', 'dunning', NULL, NULL, 'extended', '{}', false, 'evt_097726c8b606d323', 23),
	('f613c2aa92414112a2e647e27f661914', NULL, '2100-03-01 09:01:41.538103+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'extended', '{"state": "past_due", "previous": "active"}', false, 'evt_097726c8b606d323', 24),
	('f613c2aa92414112a2e647e27f661914', 'in_8c04b6b6fe81ba29', '2100-03-01 09:01:41.563348+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'extended', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_097726c8b606d323', 25),
	('f613c2aa92414112a2e647e27f661914', NULL, '2100-03-01 09:01:41.574334+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'extended', '{"notice": "first_failure", "message_id": "d980f54e795846db9ce1a95ed70bc369"}', false, 'evt_097726c8b606d323', 26),
	('f613c2aa92414112a2e647e27f661914', NULL, '2100-03-01 09:02:01.560836+00', 'grace_extended', 'Grace now ends 2100-03-09 23:59 UTC.', 'support', 'They asked.', NULL, 'extended', '{}', false, NULL, 27),
	('4d8a9de98c3c47fe9233fb2f1579c238', 'in_e2b6051c635ac110', '2100-03-02 09:00:07.629998+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'restricted', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_3f05d0db3b6a9444', 28),
	('a77d68a7b793462b8e583196f0ca8387', 'in_6eb3243b52cc7ef8', '2100-03-02 09:00:26.157605+00', 'retry_skipped', 'Invoice INV-0002 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_6acd21517b23583b', 29),
	('3d80817740f24af3871db875cf3926f3', 'in_485457c53563aabb', '2100-03-02 09:00:44.513282+00', 'retry_skipped', 'Invoice INV-0003 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'new-card', '{}', false, 'evt_7179fc43ae0c5765', 30),
	('fbf44e2f8c3f43158ba3298a816c08f1', NULL, '2100-03-02 09:01:26.510845+00', 'notice_sent', 'Sent the all-clear.', 'dunning', NULL, 'member:owner', 'recovered', '{"notice": "recovered", "message_id": "a5a489bce955434196be04d3fe24a90f"}', false, 'evt_e331105596ca0c31', 37),
	('04faf34db9af498d860fdfcb36f6c00e', 'in_bd831993d0c5925f', '2100-03-02 09:01:07.530509+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_cc6607793b1c9918', 31),
	('fbf44e2f8c3f43158ba3298a816c08f1', 'in_a36cc9d1a39f57fc', '2100-03-02 09:01:26.429862+00', 'attempt_paid', 'Collected $49.00 by card.', 'dunning', NULL, NULL, 'recovered', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": null}', false, 'evt_e331105596ca0c31', 33),
	('fbf44e2f8c3f43158ba3298a816c08f1', 'in_a36cc9d1a39f57fc', '2100-03-02 09:01:26.429862+00', 'invoice_paid', 'Invoice INV-0005 was paid: $49.00.', 'stripe', NULL, NULL, 'recovered', '{}', false, 'evt_e331105596ca0c31', 34),
	('fbf44e2f8c3f43158ba3298a816c08f1', NULL, '2100-03-02 09:01:26.429862+00', 'case_closed', 'The case is closed: recovered.', 'dunning', NULL, NULL, 'recovered', '{"outcome": "recovered"}', false, 'evt_e331105596ca0c31', 35),
	('fbf44e2f8c3f43158ba3298a816c08f1', NULL, '2100-03-02 09:01:26.429862+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'recovered', '{"state": "active", "previous": "past_due"}', false, 'evt_e331105596ca0c31', 36),
	('4d8a9de98c3c47fe9233fb2f1579c238', 'in_e2b6051c635ac110', '2100-03-03 09:00:07.577313+00', 'retry_skipped', 'Invoice INV-0001 was not charged: it is not a charge day.', 'dunning', NULL, NULL, 'restricted', '{}', false, 'evt_3f05d0db3b6a9444', 39),
	('4d8a9de98c3c47fe9233fb2f1579c238', NULL, '2100-03-03 09:00:07.646179+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "day_19", "message_id": "fac5955c9a0545c59f4a6c49d818df67"}', false, 'evt_3f05d0db3b6a9444', 40),
	('a77d68a7b793462b8e583196f0ca8387', 'in_6eb3243b52cc7ef8', '2100-03-03 09:00:26.156144+00', 'retry_skipped', 'Invoice INV-0002 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_6acd21517b23583b', 41),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-03 09:00:26.223517+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "day_19", "message_id": "9e3b765d2b91451f86ec76aae0aaff83"}', false, 'evt_6acd21517b23583b', 42),
	('3d80817740f24af3871db875cf3926f3', 'in_485457c53563aabb', '2100-03-03 09:00:44.514549+00', 'retry_skipped', 'Invoice INV-0003 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'new-card', '{}', false, 'evt_7179fc43ae0c5765', 43),
	('3d80817740f24af3871db875cf3926f3', NULL, '2100-03-03 09:00:44.582359+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "day_19", "message_id": "d15bb253ac4646ba82880518f54f08d0"}', false, 'evt_7179fc43ae0c5765', 44),
	('f613c2aa92414112a2e647e27f661914', 'in_8c04b6b6fe81ba29', '2100-03-03 09:01:42.73141+00', 'retry_skipped', 'Invoice INV-0006 was not charged: it is not a charge day.', 'dunning', NULL, NULL, 'extended', '{}', false, 'evt_097726c8b606d323', 46),
	('384d673aa49e47a2bef35b913826a541', NULL, '2100-03-03 12:00:10.054577+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'warned', '{"notice": "first_failure", "message_id": "64b9cf9d233a409e916f9eab2b3a7a03"}', false, 'evt_b24c150a19f76656', 50),
	('4d8a9de98c3c47fe9233fb2f1579c238', 'in_e2b6051c635ac110', '2100-03-04 09:00:07.581983+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'restricted', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_3f05d0db3b6a9444', 51),
	('a77d68a7b793462b8e583196f0ca8387', 'in_6eb3243b52cc7ef8', '2100-03-04 09:00:26.157772+00', 'retry_skipped', 'Invoice INV-0002 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_6acd21517b23583b', 52),
	('4d8a9de98c3c47fe9233fb2f1579c238', NULL, '2100-03-05 09:00:01.377381+00', 'restricted', 'Restricted the team, with $49.00 unpaid.', 'dunning', NULL, NULL, 'restricted', '{}', false, 'evt_3f05d0db3b6a9444', 63),
	('4d8a9de98c3c47fe9233fb2f1579c238', NULL, '2100-03-05 09:00:01.377381+00', 'access_changed', 'Access went from past due to restricted.', 'dunning', NULL, NULL, 'restricted', '{"state": "restricted", "previous": "past_due"}', false, 'evt_3f05d0db3b6a9444', 64),
	('384d673aa49e47a2bef35b913826a541', 'in_e2c7d9d8006d6aba', '2100-03-05 12:00:16.614939+00', 'retry_skipped', 'Invoice INV-0007 was not charged: it is not a charge day.', 'dunning', NULL, NULL, 'warned', '{}', false, 'evt_b24c150a19f76656', 73),
	('a77d68a7b793462b8e583196f0ca8387', 'in_b8c1e0300af93505', '2100-03-05 14:24:10.080157+00', 'invoice_joined', 'Invoice INV-0008 failed, with $49.00 to pay. It joins the open case.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_8c087099a29960d9', 75),
	(NULL, 'in_97d3bfddbb73b079', '2100-03-05 14:24:10.08018+00', 'invoice_paid', 'Invoice INV-0009 was paid: $49.00.', 'stripe', NULL, NULL, 'no-case', '{}', false, 'evt_150f32bb1dbdae3f', 76),
	('c913aaae8b084bcb9e94dcd5eb629383', 'in_c009444fa681a9d6', '2100-03-05 14:24:10.080184+00', 'case_opened', 'Invoice INV-0010 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:24 UTC.', 'dunning', NULL, NULL, 'early', '{}', false, 'evt_01580697da9985da', 77),
	('c913aaae8b084bcb9e94dcd5eb629383', NULL, '2100-03-05 14:24:10.080184+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'early', '{"state": "past_due", "previous": "active"}', false, 'evt_01580697da9985da', 78),
	('a77d68a7b793462b8e583196f0ca8387', 'in_b8c1e0300af93505', '2100-03-05 14:24:10.22257+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'renewed', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_8c087099a29960d9', 81),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-05 14:24:10.240437+00', 'notice_sent', 'Sent the last notice.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "restricted", "message_id": "ddd50feb0da44396b024529e992755ca"}', false, 'evt_8c087099a29960d9', 82),
	('9c09989f75744c338e30ef65480953dc', 'in_a6323093299b7eca', '2100-03-05 14:25:10.18441+00', 'case_opened', 'Invoice INV-0013 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:25 UTC.', 'dunning', NULL, NULL, 'paused', '{}', false, 'evt_0a1548734bd29c26', 92),
	('9c09989f75744c338e30ef65480953dc', NULL, '2100-03-05 14:25:10.18441+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'paused', '{"state": "past_due", "previous": "active"}', false, 'evt_0a1548734bd29c26', 93),
	('9c09989f75744c338e30ef65480953dc', 'in_a6323093299b7eca', '2100-03-05 14:25:10.208546+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'paused', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_0a1548734bd29c26', 94),
	('d472fbefa813402288d16408e90b448b', 'in_3c586ab90907c75a', '2100-03-05 14:25:30.301067+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'suspended', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_6ef62e80b039070f', 99),
	('189c41a76e36408caf20640cbe2f33b7', NULL, '2100-03-05 14:26:10.898991+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'unreachable', '{"notice": "first_failure", "message_id": "1dfb6907ec724262bbb70b18672ec6ee"}', false, 'evt_a5842beccf1a172f', 117),
	('d605e8ce845e4a6b942083322bf5e4fb', 'in_d29c8ff550112f73', '2100-03-05 14:26:30.891945+00', 'case_opened', 'Invoice INV-0018 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:26 UTC.', 'dunning', NULL, NULL, 'in-checkout', '{}', false, 'evt_250e44cae1613766', 120),
	('d605e8ce845e4a6b942083322bf5e4fb', NULL, '2100-03-05 14:26:30.891945+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'in-checkout', '{"state": "past_due", "previous": "active"}', false, 'evt_250e44cae1613766', 121),
	('d605e8ce845e4a6b942083322bf5e4fb', 'in_d29c8ff550112f73', '2100-03-05 14:26:30.917455+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'in-checkout', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_250e44cae1613766', 122),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-02 09:01:07.61175+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "day_19", "message_id": "6545fb9928bb4a7ba5eb7caad9df70ee"}', false, 'evt_cc6607793b1c9918', 32),
	('f613c2aa92414112a2e647e27f661914', 'in_8c04b6b6fe81ba29', '2100-03-02 09:01:42.736907+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'extended', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_097726c8b606d323', 38),
	('04faf34db9af498d860fdfcb36f6c00e', 'in_bd831993d0c5925f', '2100-03-03 09:01:07.487904+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_cc6607793b1c9918', 45),
	('384d673aa49e47a2bef35b913826a541', 'in_e2c7d9d8006d6aba', '2100-03-03 12:00:10.044393+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'warned', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_b24c150a19f76656', 49),
	('3d80817740f24af3871db875cf3926f3', 'in_485457c53563aabb', '2100-03-04 09:00:44.514228+00', 'retry_skipped', 'Invoice INV-0003 was not charged: the bank said not to try this payment method again.', 'dunning', NULL, NULL, 'new-card', '{}', false, 'evt_7179fc43ae0c5765', 53),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-04 09:01:01.550952+00', 'subscription_ended', 'Subscription sub_13250770201e69d4 ended.', 'stripe', NULL, NULL, 'cancelled-by-policy', '{}', false, 'evt_cc6607793b1c9918', 56),
	('04faf34db9af498d860fdfcb36f6c00e', 'in_bd831993d0c5925f', '2100-03-04 09:01:01.550952+00', 'invoice_not_chased', 'Invoice INV-0004 is not chased: its subscription has ended.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"why": "subscription_ended"}', false, 'evt_cc6607793b1c9918', 57),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-04 09:01:01.550952+00', 'case_closed', 'The case is closed: cancelled.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"outcome": "cancelled"}', false, 'evt_cc6607793b1c9918', 58),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-04 09:01:01.550952+00', 'access_changed', 'Access went from restricted to cancelled.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"state": "cancelled", "previous": "restricted"}', false, 'evt_cc6607793b1c9918', 59),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-04 09:01:01.738515+00', 'notice_sent', 'Sent the last notice.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "restricted", "message_id": "87d6d17f7eb84bfaae7aa2f08cd24894"}', false, 'evt_cc6607793b1c9918', 60),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-05 09:00:21.533041+00', 'notice_sent', 'Sent the last notice.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "restricted", "message_id": "521ce7f82db94b419ac37f7d3652f5e6"}', false, 'evt_6acd21517b23583b', 68),
	('c913aaae8b084bcb9e94dcd5eb629383', NULL, '2100-03-05 14:24:10.217617+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'early', '{"notice": "first_failure", "message_id": "3c50658e8cff4d37b9b1d64c831380c9"}', false, 'evt_01580697da9985da', 80),
	('bf3754ca2adc4ded99a9e2108b308756', NULL, '2100-03-05 14:24:50.187982+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'request-lost', '{"notice": "first_failure", "message_id": "0cee16071ce24585b4e5a096b8bb122c"}', false, 'evt_8eddc7002aca0363', 91),
	('d472fbefa813402288d16408e90b448b', 'in_3c586ab90907c75a', '2100-03-05 14:25:30.268568+00', 'case_opened', 'Invoice INV-0014 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:25 UTC.', 'dunning', NULL, NULL, 'suspended', '{}', false, 'evt_6ef62e80b039070f', 97),
	('d472fbefa813402288d16408e90b448b', NULL, '2100-03-05 14:25:30.268568+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'suspended', '{"state": "past_due", "previous": "active"}', false, 'evt_6ef62e80b039070f', 98),
	('7817d834b7134317a3fc23148c68a708', 'in_14f2c39d53ec4abf', '2100-03-05 14:25:50.406112+00', 'case_opened', 'Invoice INV-0015 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:25 UTC.', 'dunning', NULL, NULL, 'backup', '{}', false, 'evt_b87fea07ea1b7321', 103),
	('7817d834b7134317a3fc23148c68a708', NULL, '2100-03-05 14:25:50.406112+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'backup', '{"state": "past_due", "previous": "active"}', false, 'evt_b87fea07ea1b7321', 104),
	('320816c41008487b93aa6022430e1cc7', 'in_0715f1f0eb118032', '2100-03-05 14:25:50.406129+00', 'case_opened', 'Invoice INV-0016 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:25 UTC.', 'dunning', NULL, NULL, 'processing', '{}', false, 'evt_81f02053b9387fc7', 105),
	('320816c41008487b93aa6022430e1cc7', NULL, '2100-03-05 14:25:50.406129+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'processing', '{"state": "past_due", "previous": "active"}', false, 'evt_81f02053b9387fc7', 106),
	('7817d834b7134317a3fc23148c68a708', 'in_14f2c39d53ec4abf', '2100-03-05 14:25:50.435085+00', 'attempt_declined', 'A payment of $49.00 by card failed: lost card.', 'stripe', NULL, NULL, 'backup', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "lost_card"}', false, 'evt_b87fea07ea1b7321', 107),
	('7817d834b7134317a3fc23148c68a708', 'in_14f2c39d53ec4abf', '2100-03-05 14:25:50.453697+00', 'taken_over', 'Turned Stripe''s own retries off for invoice INV-0015.', 'dunning', NULL, NULL, 'backup', '{}', false, 'evt_b87fea07ea1b7321', 108),
	('051c430b6fa4418f8e49424f2813f8b1', 'in_842fa7c0ef5ce03d', '2100-03-05 14:26:50.975456+00', 'case_opened', 'Invoice INV-0019 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:26 UTC.', 'dunning', NULL, NULL, 'replaced', '{}', false, 'evt_fe40551abb5aa62d', 124),
	('051c430b6fa4418f8e49424f2813f8b1', NULL, '2100-03-05 14:26:50.975456+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'replaced', '{"state": "past_due", "previous": "active"}', false, 'evt_fe40551abb5aa62d', 125),
	('051c430b6fa4418f8e49424f2813f8b1', 'in_842fa7c0ef5ce03d', '2100-03-05 14:26:51.001327+00', 'invoice_unpayable', 'Stripe takes no more attempts on invoice INV-0019. The next payment replaces it.', 'dunning', NULL, NULL, 'replaced', '{}', false, 'evt_fe40551abb5aa62d', 126),
	('051c430b6fa4418f8e49424f2813f8b1', 'in_842fa7c0ef5ce03d', '2100-03-05 14:26:51.001327+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'replaced', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_fe40551abb5aa62d', 127),
	('5505af51d32140f89cc8bc150387090d', 'in_2b518307692f2206', '2100-03-05 14:27:11.698855+00', 'case_opened', 'Invoice INV-0021 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:27 UTC.', 'dunning', NULL, NULL, 'retried', '{}', false, 'evt_9bac85b074823871', 132),
	('5505af51d32140f89cc8bc150387090d', NULL, '2100-03-05 14:27:11.698855+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'retried', '{"state": "past_due", "previous": "active"}', false, 'evt_9bac85b074823871', 133),
	('5505af51d32140f89cc8bc150387090d', NULL, '2100-03-05 14:27:11.751505+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'retried', '{"notice": "first_failure", "message_id": "5632784ae6ca44d7bde4da0516389db9"}', false, 'evt_9bac85b074823871', 135),
	('ce56649e328941549ffefe149d3b6ac1', 'in_b008cfa4094c21e2', '2100-03-05 14:27:51.886572+00', 'case_opened', 'Invoice INV-0023 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:27 UTC.', 'dunning', NULL, NULL, 'voided', '{}', false, 'evt_8b5e243a90116d7c', 142),
	('ce56649e328941549ffefe149d3b6ac1', NULL, '2100-03-05 14:27:51.886572+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'voided', '{"state": "past_due", "previous": "active"}', false, 'evt_8b5e243a90116d7c', 143),
	('b866a081be55434fb8777dfbf2a7c978', 'in_9006bd208d330dd7', '2100-03-05 14:27:51.886589+00', 'invoice_paid', 'Invoice INV-0022 was paid: $49.00.', 'stripe', NULL, NULL, 'paid-in-stripe', '{}', false, 'evt_ad8aeb5c5b74a2eb', 144),
	('384d673aa49e47a2bef35b913826a541', 'in_e2c7d9d8006d6aba', '2100-03-03 12:00:10.020013+00', 'case_opened', 'Invoice INV-0007 failed, with $49.00 to pay. Its grace ends 2100-03-07 12:00 UTC.', 'dunning', NULL, NULL, 'warned', '{}', false, 'evt_b24c150a19f76656', 47),
	('384d673aa49e47a2bef35b913826a541', NULL, '2100-03-03 12:00:10.020013+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'warned', '{"state": "past_due", "previous": "active"}', false, 'evt_b24c150a19f76656', 48),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-04 09:01:01.528035+00', 'restricted', 'Restricted the team, with $49.00 unpaid.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{}', false, 'evt_cc6607793b1c9918', 54),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-04 09:01:01.528035+00', 'access_changed', 'Access went from past due to restricted.', 'dunning', NULL, NULL, 'cancelled-by-policy', '{"state": "restricted", "previous": "past_due"}', false, 'evt_cc6607793b1c9918', 55),
	('f613c2aa92414112a2e647e27f661914', 'in_8c04b6b6fe81ba29', '2100-03-04 09:01:42.739969+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'extended', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_097726c8b606d323', 61),
	('384d673aa49e47a2bef35b913826a541', 'in_e2c7d9d8006d6aba', '2100-03-04 12:00:16.619914+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning', NULL, NULL, 'warned', '{"cause": "schedule", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_b24c150a19f76656', 62),
	('4d8a9de98c3c47fe9233fb2f1579c238', NULL, '2100-03-05 09:00:01.453573+00', 'notice_sent', 'Sent the last notice.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "restricted", "message_id": "860a2049c3f44da8942f5196dc3a997c"}', false, 'evt_3f05d0db3b6a9444', 65),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-05 09:00:21.461893+00', 'restricted', 'Restricted the team, with $49.00 unpaid.', 'dunning', NULL, NULL, 'renewed', '{}', false, 'evt_6acd21517b23583b', 66),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-05 09:00:21.461893+00', 'access_changed', 'Access went from past due to restricted.', 'dunning', NULL, NULL, 'renewed', '{"state": "restricted", "previous": "past_due"}', false, 'evt_6acd21517b23583b', 67),
	('3d80817740f24af3871db875cf3926f3', NULL, '2100-03-05 09:00:41.454281+00', 'restricted', 'Restricted the team, with $49.00 unpaid.', 'dunning', NULL, NULL, 'new-card', '{}', false, 'evt_7179fc43ae0c5765', 69),
	('3d80817740f24af3871db875cf3926f3', NULL, '2100-03-05 09:00:41.454281+00', 'access_changed', 'Access went from past due to restricted.', 'dunning', NULL, NULL, 'new-card', '{"state": "restricted", "previous": "past_due"}', false, 'evt_7179fc43ae0c5765', 70),
	('3d80817740f24af3871db875cf3926f3', NULL, '2100-03-05 09:00:41.528682+00', 'notice_sent', 'Sent the last notice.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "restricted", "message_id": "6e8c76e8e2b04384abeb80d2814ed535"}', false, 'evt_7179fc43ae0c5765', 71),
	('f613c2aa92414112a2e647e27f661914', 'in_8c04b6b6fe81ba29', '2100-03-05 09:01:42.732592+00', 'retry_skipped', 'Invoice INV-0006 was not charged: it is not a charge day.', 'dunning', NULL, NULL, 'extended', '{}', false, 'evt_097726c8b606d323', 72),
	('384d673aa49e47a2bef35b913826a541', NULL, '2100-03-05 12:00:16.682599+00', 'notice_sent', 'Sent the final warning.', 'dunning', NULL, 'member:owner', 'warned', '{"notice": "day_19", "message_id": "85691434fe6c4592a61288886a823ca7"}', false, 'evt_b24c150a19f76656', 74),
	('c913aaae8b084bcb9e94dcd5eb629383', 'in_c009444fa681a9d6', '2100-03-05 14:24:10.204366+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'early', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_01580697da9985da', 79),
	('3d80817740f24af3871db875cf3926f3', 'in_485457c53563aabb', '2100-03-05 14:24:10.243143+00', 'attempt_declined', 'A payment of $49.00 by card failed: do not honor.', 'dunning', NULL, NULL, 'new-card', '{"cause": "new_card", "amount": 4900, "currency": "usd", "decline_code": "do_not_honor"}', false, 'evt_0afb688dbbc692a1', 83),
	('316498c588434307b0eb2f25ddc42fb7', 'in_0cbb51ac9ea9c57c', '2100-03-05 14:24:30.120676+00', 'case_opened', 'Invoice INV-0011 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:24 UTC.', 'dunning', NULL, NULL, 'answer-lost', '{}', false, 'evt_7ac5424b30e1505d', 84),
	('316498c588434307b0eb2f25ddc42fb7', NULL, '2100-03-05 14:24:30.120676+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'answer-lost', '{"state": "past_due", "previous": "active"}', false, 'evt_7ac5424b30e1505d', 85),
	('316498c588434307b0eb2f25ddc42fb7', 'in_0cbb51ac9ea9c57c', '2100-03-05 14:24:30.144797+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'answer-lost', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_7ac5424b30e1505d', 86),
	('316498c588434307b0eb2f25ddc42fb7', NULL, '2100-03-05 14:24:30.155302+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'answer-lost', '{"notice": "first_failure", "message_id": "11ba295f42b444fca0248e3915159154"}', false, 'evt_7ac5424b30e1505d', 87),
	('bf3754ca2adc4ded99a9e2108b308756', 'in_f74458d5efcccafc', '2100-03-05 14:24:50.152575+00', 'case_opened', 'Invoice INV-0012 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:24 UTC.', 'dunning', NULL, NULL, 'request-lost', '{}', false, 'evt_8eddc7002aca0363', 88),
	('bf3754ca2adc4ded99a9e2108b308756', NULL, '2100-03-05 14:24:50.152575+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'request-lost', '{"state": "past_due", "previous": "active"}', false, 'evt_8eddc7002aca0363', 89),
	('bf3754ca2adc4ded99a9e2108b308756', 'in_f74458d5efcccafc', '2100-03-05 14:24:50.176817+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'request-lost', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_8eddc7002aca0363', 90),
	('9c09989f75744c338e30ef65480953dc', NULL, '2100-03-05 14:25:10.219298+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'paused', '{"notice": "first_failure", "message_id": "76e036b8952843bf9761db8c51974d1a"}', false, 'evt_0a1548734bd29c26', 95),
	('9c09989f75744c338e30ef65480953dc', NULL, '2100-03-05 14:25:30.207302+00', 'paused', 'Paused until 2100-03-07 23:59 UTC.', 'support', 'They asked.', NULL, 'paused', '{}', false, NULL, 96),
	('d472fbefa813402288d16408e90b448b', NULL, '2100-03-05 14:25:30.313896+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'suspended', '{"notice": "first_failure", "message_id": "f1dc702fa77e4da5909d6dd2c64f855b"}', false, 'evt_6ef62e80b039070f', 100),
	('d472fbefa813402288d16408e90b448b', NULL, '2100-03-05 14:25:50.292305+00', 'suspended', 'The host suspended the team.', 'host', NULL, NULL, 'suspended', '{}', false, NULL, 101),
	('d472fbefa813402288d16408e90b448b', NULL, '2100-03-05 14:25:50.292305+00', 'access_changed', 'Access went from past due to suspended.', 'dunning', NULL, NULL, 'suspended', '{"state": "suspended", "previous": "past_due"}', false, NULL, 102),
	('320816c41008487b93aa6022430e1cc7', 'in_0715f1f0eb118032', '2100-03-05 14:25:50.458547+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'processing', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_81f02053b9387fc7', 109),
	('320816c41008487b93aa6022430e1cc7', NULL, '2100-03-05 14:25:50.473776+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'processing', '{"notice": "first_failure", "message_id": "6107438f8dfa431cafc232e122c712dd"}', false, 'evt_81f02053b9387fc7', 110),
	('7817d834b7134317a3fc23148c68a708', NULL, '2100-03-05 14:25:50.540839+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'backup', '{"notice": "first_failure", "message_id": "722db3f836fd49949a27d2010acd6e54"}', false, 'evt_b87fea07ea1b7321', 111),
	('320816c41008487b93aa6022430e1cc7', NULL, '2100-03-05 14:26:10.689067+00', 'card_updated', 'A new bank debit is now the default.', 'member:owner', NULL, NULL, 'processing', '{}', false, NULL, 112),
	('320816c41008487b93aa6022430e1cc7', 'in_0715f1f0eb118032', '2100-03-05 14:26:10.784571+00', 'attempt_processing', 'A payment of $49.00 by bank debit is processing.', 'member:owner', NULL, NULL, 'processing', '{"cause": "new_card", "amount": 4900, "currency": "usd", "decline_code": null}', false, NULL, 113),
	('051c430b6fa4418f8e49424f2813f8b1', 'in_ea35b7c74727ace3', '2100-03-05 14:27:11.430908+00', 'invoice_replaced', 'Invoice INV-0020 replaces INV-0019, which Stripe had locked.', 'dunning', NULL, NULL, 'replaced', '{}', false, NULL, 129),
	('051c430b6fa4418f8e49424f2813f8b1', 'in_842fa7c0ef5ce03d', '2100-03-05 14:27:11.483093+00', 'invoice_voided', 'Invoice INV-0019 was voided.', 'stripe', NULL, NULL, 'replaced', '{}', false, NULL, 130),
	('5505af51d32140f89cc8bc150387090d', 'in_2b518307692f2206', '2100-03-05 14:27:31.78386+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'dunning (operator)', NULL, NULL, 'retried', '{"cause": "operator", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, NULL, 137),
	('4d8a9de98c3c47fe9233fb2f1579c238', NULL, '2100-03-05 15:26:30.882018+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "first_failure", "message_id": "d825749a7aa9403e87260c3bc96c865a"}', false, NULL, 170),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-05 15:26:31.098224+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "first_failure", "message_id": "ebb68114a06f4f94a980dbc496f78d31"}', false, NULL, 174),
	('04faf34db9af498d860fdfcb36f6c00e', NULL, '2100-03-05 15:26:31.266559+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'cancelled-by-policy', '{"notice": "day_19", "message_id": "6545fb9928bb4a7ba5eb7caad9df70ee"}', false, NULL, 177),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-05 15:26:31.386451+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "day_19", "message_id": "9e3b765d2b91451f86ec76aae0aaff83"}', false, NULL, 179),
	('3d80817740f24af3871db875cf3926f3', NULL, '2100-03-05 15:26:31.446315+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "day_19", "message_id": "d15bb253ac4646ba82880518f54f08d0"}', false, NULL, 180),
	('4d8a9de98c3c47fe9233fb2f1579c238', NULL, '2100-03-05 15:26:31.566118+00', 'link_visited', 'The link in the last notice was visited.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "restricted", "message_id": "860a2049c3f44da8942f5196dc3a997c"}', false, NULL, 182),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-05 15:26:31.626358+00', 'link_visited', 'The link in the last notice was visited.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "restricted", "message_id": "521ce7f82db94b419ac37f7d3652f5e6"}', false, NULL, 183),
	('3d80817740f24af3871db875cf3926f3', NULL, '2100-03-05 15:26:31.686468+00', 'link_visited', 'The link in the last notice was visited.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "restricted", "message_id": "6e8c76e8e2b04384abeb80d2814ed535"}', false, NULL, 184),
	('c913aaae8b084bcb9e94dcd5eb629383', NULL, '2100-03-05 15:26:31.806217+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'early', '{"notice": "first_failure", "message_id": "3c50658e8cff4d37b9b1d64c831380c9"}', false, NULL, 186),
	('bf3754ca2adc4ded99a9e2108b308756', NULL, '2100-03-05 15:26:31.986061+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'request-lost', '{"notice": "first_failure", "message_id": "0cee16071ce24585b4e5a096b8bb122c"}', false, NULL, 189),
	('d472fbefa813402288d16408e90b448b', NULL, '2100-03-05 15:26:32.106234+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'suspended', '{"notice": "first_failure", "message_id": "f1dc702fa77e4da5909d6dd2c64f855b"}', false, NULL, 191),
	('7817d834b7134317a3fc23148c68a708', NULL, '2100-03-05 15:26:32.226721+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'backup', '{"notice": "first_failure", "message_id": "722db3f836fd49949a27d2010acd6e54"}', false, NULL, 193),
	('d605e8ce845e4a6b942083322bf5e4fb', NULL, '2100-03-05 15:26:32.346127+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'in-checkout', '{"notice": "first_failure", "message_id": "78c015fb556e446984041c8a1802c0c1"}', false, NULL, 195),
	('b866a081be55434fb8777dfbf2a7c978', NULL, '2100-03-05 15:26:32.52617+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'paid-in-stripe', '{"notice": "first_failure", "message_id": "1bf689be302347bb868aaef636059328"}', false, NULL, 198),
	('ce56649e328941549ffefe149d3b6ac1', NULL, '2100-03-05 15:26:32.574096+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'voided', '{"notice": "first_failure", "message_id": "3085ce73cf1f4b0c92c04dba0b26f899"}', false, NULL, 199),
	('189c41a76e36408caf20640cbe2f33b7', 'in_a8c0f4120ad3bb1e', '2100-03-05 14:26:10.848661+00', 'case_opened', 'Invoice INV-0017 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:26 UTC.', 'dunning', NULL, NULL, 'unreachable', '{}', false, 'evt_a5842beccf1a172f', 114),
	('189c41a76e36408caf20640cbe2f33b7', NULL, '2100-03-05 14:26:10.848661+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'unreachable', '{"state": "past_due", "previous": "active"}', false, 'evt_a5842beccf1a172f', 115),
	('189c41a76e36408caf20640cbe2f33b7', NULL, '2100-03-05 14:26:20.86523+00', 'notice_bounced', 'The first notice bounced.', 'dunning', NULL, 'member:owner', 'unreachable', '{"notice": "first_failure", "message_id": "1dfb6907ec724262bbb70b18672ec6ee"}', false, 'sendgrid:msg_c1765e66046e4080cb55f0_5978c96f', 118),
	('189c41a76e36408caf20640cbe2f33b7', NULL, '2100-03-05 14:26:20.86523+00', 'team_unreachable', 'No owner, admin or billing address can be reached.', 'dunning', NULL, NULL, 'unreachable', '{}', false, 'sendgrid:msg_c1765e66046e4080cb55f0_5978c96f', 119),
	('051c430b6fa4418f8e49424f2813f8b1', NULL, '2100-03-05 14:26:51.012675+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'replaced', '{"notice": "first_failure", "message_id": "95fddec62c64441f849e717bbf542866"}', false, 'evt_fe40551abb5aa62d', 128),
	('5505af51d32140f89cc8bc150387090d', 'in_2b518307692f2206', '2100-03-05 14:27:11.738923+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'retried', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_9bac85b074823871', 134),
	('ce56649e328941549ffefe149d3b6ac1', 'in_b008cfa4094c21e2', '2100-03-05 14:27:51.967734+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'voided', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_8b5e243a90116d7c', 147),
	('9a63bb0948214c8997b6be0fa48364bf', 'in_1a2664dab2959899', '2100-03-05 14:28:11.961629+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'cancelled', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_f2ece70c972a7bd2', 155),
	('9a63bb0948214c8997b6be0fa48364bf', NULL, '2100-03-05 14:28:31.97052+00', 'subscription_ended', 'Subscription sub_3cbab931298507b1 ended.', 'stripe', NULL, NULL, 'cancelled', '{}', false, 'evt_963c4be8c016af17', 159),
	('9a63bb0948214c8997b6be0fa48364bf', 'in_1a2664dab2959899', '2100-03-05 14:28:31.97052+00', 'invoice_not_chased', 'Invoice INV-0024 is not chased: its subscription has ended.', 'dunning', NULL, NULL, 'cancelled', '{"why": "subscription_ended"}', false, 'evt_963c4be8c016af17', 160),
	('9a63bb0948214c8997b6be0fa48364bf', NULL, '2100-03-05 14:28:31.97052+00', 'case_closed', 'The case is closed: cancelled.', 'dunning', NULL, NULL, 'cancelled', '{"outcome": "cancelled"}', false, 'evt_963c4be8c016af17', 161),
	('9a63bb0948214c8997b6be0fa48364bf', NULL, '2100-03-05 14:28:31.97052+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'cancelled', '{"state": "active", "previous": "past_due"}', false, 'evt_963c4be8c016af17', 162),
	('9a63bb0948214c8997b6be0fa48364bf', NULL, '2100-03-05 14:28:32.048796+00', 'access_changed', 'Access went from active to cancelled.', 'dunning', NULL, NULL, 'cancelled', '{"state": "cancelled", "previous": "active"}', false, 'evt_963c4be8c016af17', 163),
	('84017ab3f65b483697cee3eb3637f056', 'in_781f7ca4d62078fe', '2100-03-05 14:28:31.970503+00', 'case_opened', 'Invoice INV-0025 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:28 UTC.', 'dunning', NULL, NULL, 'erased', '{}', false, 'evt_cd9534abbd667677', 157),
	('84017ab3f65b483697cee3eb3637f056', NULL, '2100-03-05 14:28:31.970503+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'erased', '{"state": "past_due", "previous": "active"}', false, 'evt_cd9534abbd667677', 158),
	('189c41a76e36408caf20640cbe2f33b7', 'in_a8c0f4120ad3bb1e', '2100-03-05 14:26:10.880422+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'unreachable', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_a5842beccf1a172f', 116),
	('d605e8ce845e4a6b942083322bf5e4fb', NULL, '2100-03-05 14:26:30.928481+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'in-checkout', '{"notice": "first_failure", "message_id": "78c015fb556e446984041c8a1802c0c1"}', false, 'evt_250e44cae1613766', 123),
	('b866a081be55434fb8777dfbf2a7c978', NULL, '2100-03-05 14:27:31.889337+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'paid-in-stripe', '{"notice": "first_failure", "message_id": "1bf689be302347bb868aaef636059328"}', false, 'evt_4f521a63174f2dc5', 141),
	('9a63bb0948214c8997b6be0fa48364bf', NULL, '2100-03-05 14:28:11.973312+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'cancelled', '{"notice": "first_failure", "message_id": "9bb6d323822b4bbcbfee4834d5e2f880"}', false, 'evt_f2ece70c972a7bd2', 156),
	('3670864b6b2d4b5b8a38efa623eb6cc9', 'in_8194e07a25745b0b', '2100-03-05 15:26:32.865861+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'sending', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_3e3b516b92e41cdb', 203),
	('051c430b6fa4418f8e49424f2813f8b1', 'in_ea35b7c74727ace3', '2100-03-05 14:27:11.634998+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'member:owner', NULL, NULL, 'replaced', '{"cause": "owner", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, NULL, 131),
	('5505af51d32140f89cc8bc150387090d', NULL, '2100-03-05 14:27:31.728343+00', 'retry_asked', 'Asked for a retry now.', 'dunning (operator)', 'They asked.', NULL, 'retried', '{}', false, NULL, 136),
	('84017ab3f65b483697cee3eb3637f056', NULL, '2100-03-05 14:28:52.00137+00', 'team_erased', 'The team''s names and addresses were erased.', 'host', NULL, NULL, 'erased', '{}', false, NULL, 166),
	('84017ab3f65b483697cee3eb3637f056', 'in_781f7ca4d62078fe', '2100-03-05 14:28:52.00137+00', 'invoice_not_chased', 'Invoice INV-0025 is not chased: the team was erased.', 'dunning', NULL, NULL, 'erased', '{"why": "team_erased"}', false, NULL, 167),
	('84017ab3f65b483697cee3eb3637f056', NULL, '2100-03-05 14:28:52.00137+00', 'case_closed', 'The case is closed: cancelled.', 'dunning', NULL, NULL, 'erased', '{"outcome": "cancelled"}', false, NULL, 168),
	('84017ab3f65b483697cee3eb3637f056', NULL, '2100-03-05 14:28:52.00137+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'erased', '{"state": "active", "previous": "past_due"}', false, NULL, 169),
	(NULL, NULL, '2100-03-05 15:26:30.927175+00', 'link_visited', 'The link in the warning of an expiring card was visited.', 'dunning', NULL, 'member:owner', 'expiring', '{"notice": "card_expiring", "message_id": "461678565c20452dbc16bc0bdfb07810"}', false, NULL, 171),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-05 15:26:30.977128+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "first_failure", "message_id": "ce99b4e5e4744feba03bc7d7080ce649"}', false, NULL, 172),
	('3d80817740f24af3871db875cf3926f3', NULL, '2100-03-05 15:26:31.038407+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'new-card', '{"notice": "first_failure", "message_id": "b678cd1eaba1430cbeb8e0182a307a32"}', false, NULL, 173),
	('fbf44e2f8c3f43158ba3298a816c08f1', NULL, '2100-03-05 15:26:31.158205+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'recovered', '{"notice": "first_failure", "message_id": "d1b371edd0b54008af1cbb1736e063f5"}', false, NULL, 175),
	('f613c2aa92414112a2e647e27f661914', NULL, '2100-03-05 15:26:31.206205+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'extended', '{"notice": "first_failure", "message_id": "d980f54e795846db9ce1a95ed70bc369"}', false, NULL, 176),
	('4d8a9de98c3c47fe9233fb2f1579c238', NULL, '2100-03-05 15:26:31.326518+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'restricted', '{"notice": "day_19", "message_id": "fac5955c9a0545c59f4a6c49d818df67"}', false, NULL, 178),
	('384d673aa49e47a2bef35b913826a541', NULL, '2100-03-05 15:26:31.505811+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'warned', '{"notice": "first_failure", "message_id": "64b9cf9d233a409e916f9eab2b3a7a03"}', false, NULL, 181),
	('384d673aa49e47a2bef35b913826a541', NULL, '2100-03-05 15:26:31.746166+00', 'link_visited', 'The link in the final warning was visited.', 'dunning', NULL, 'member:owner', 'warned', '{"notice": "day_19", "message_id": "85691434fe6c4592a61288886a823ca7"}', false, NULL, 185),
	('a77d68a7b793462b8e583196f0ca8387', NULL, '2100-03-05 15:26:31.866498+00', 'link_visited', 'The link in the last notice was visited.', 'dunning', NULL, 'member:owner', 'renewed', '{"notice": "restricted", "message_id": "ddd50feb0da44396b024529e992755ca"}', false, NULL, 187),
	('316498c588434307b0eb2f25ddc42fb7', NULL, '2100-03-05 15:26:31.926229+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'answer-lost', '{"notice": "first_failure", "message_id": "11ba295f42b444fca0248e3915159154"}', false, NULL, 188),
	('9c09989f75744c338e30ef65480953dc', NULL, '2100-03-05 15:26:32.046329+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'paused', '{"notice": "first_failure", "message_id": "76e036b8952843bf9761db8c51974d1a"}', false, NULL, 190),
	('320816c41008487b93aa6022430e1cc7', NULL, '2100-03-05 15:26:32.16653+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'processing', '{"notice": "first_failure", "message_id": "6107438f8dfa431cafc232e122c712dd"}', false, NULL, 192),
	('189c41a76e36408caf20640cbe2f33b7', NULL, '2100-03-05 15:26:32.286354+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'unreachable', '{"notice": "first_failure", "message_id": "1dfb6907ec724262bbb70b18672ec6ee"}', false, NULL, 194),
	('051c430b6fa4418f8e49424f2813f8b1', NULL, '2100-03-05 15:26:32.406217+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'replaced', '{"notice": "first_failure", "message_id": "95fddec62c64441f849e717bbf542866"}', false, NULL, 196),
	('5505af51d32140f89cc8bc150387090d', NULL, '2100-03-05 15:26:32.466404+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'retried', '{"notice": "first_failure", "message_id": "5632784ae6ca44d7bde4da0516389db9"}', false, NULL, 197),
	('9a63bb0948214c8997b6be0fa48364bf', NULL, '2100-03-05 15:26:32.622246+00', 'link_visited', 'The link in the first notice was visited.', 'dunning', NULL, 'member:owner', 'cancelled', '{"notice": "first_failure", "message_id": "9bb6d323822b4bbcbfee4834d5e2f880"}', false, NULL, 200),
	('b866a081be55434fb8777dfbf2a7c978', 'in_9006bd208d330dd7', '2100-03-05 14:27:31.847122+00', 'case_opened', 'Invoice INV-0022 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:27 UTC.', 'dunning', NULL, NULL, 'paid-in-stripe', '{}', false, 'evt_4f521a63174f2dc5', 138),
	('b866a081be55434fb8777dfbf2a7c978', NULL, '2100-03-05 14:27:31.847122+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'paid-in-stripe', '{"state": "past_due", "previous": "active"}', false, 'evt_4f521a63174f2dc5', 139),
	('b866a081be55434fb8777dfbf2a7c978', 'in_9006bd208d330dd7', '2100-03-05 14:27:31.87611+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'paid-in-stripe', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_4f521a63174f2dc5', 140),
	('b866a081be55434fb8777dfbf2a7c978', NULL, '2100-03-05 14:27:52.004255+00', 'notice_sent', 'Sent the all-clear.', 'dunning', NULL, 'member:owner', 'paid-in-stripe', '{"notice": "recovered", "message_id": "5e584217db034a93bb4a1b0422310042"}', false, 'evt_ad8aeb5c5b74a2eb', 149),
	('9a63bb0948214c8997b6be0fa48364bf', 'in_1a2664dab2959899', '2100-03-05 14:28:11.929249+00', 'case_opened', 'Invoice INV-0024 failed, with $49.00 to pay. Its grace ends 2100-03-09 14:28 UTC.', 'dunning', NULL, NULL, 'cancelled', '{}', false, 'evt_f2ece70c972a7bd2', 150),
	('9a63bb0948214c8997b6be0fa48364bf', NULL, '2100-03-05 14:28:11.929249+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'cancelled', '{"state": "past_due", "previous": "active"}', false, 'evt_f2ece70c972a7bd2', 151),
	('ce56649e328941549ffefe149d3b6ac1', 'in_b008cfa4094c21e2', '2100-03-05 14:28:11.929265+00', 'invoice_voided', 'Invoice INV-0023 was voided.', 'stripe', NULL, NULL, 'voided', '{}', false, 'evt_fa6e1a13af389efe', 152),
	('ce56649e328941549ffefe149d3b6ac1', NULL, '2100-03-05 14:28:11.929265+00', 'case_closed', 'The case is closed: voided.', 'dunning', NULL, NULL, 'voided', '{"outcome": "voided"}', false, 'evt_fa6e1a13af389efe', 153),
	('ce56649e328941549ffefe149d3b6ac1', NULL, '2100-03-05 14:28:11.929265+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'voided', '{"state": "active", "previous": "past_due"}', false, 'evt_fa6e1a13af389efe', 154),
	('3670864b6b2d4b5b8a38efa623eb6cc9', 'in_8194e07a25745b0b', '2100-03-05 15:26:32.838323+00', 'case_opened', 'Invoice INV-0027 failed, with $49.00 to pay. Its grace ends 2100-03-09 15:26 UTC.', 'dunning', NULL, NULL, 'sending', '{}', false, 'evt_3e3b516b92e41cdb', 201),
	('3670864b6b2d4b5b8a38efa623eb6cc9', NULL, '2100-03-05 15:26:32.838323+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'sending', '{"state": "past_due", "previous": "active"}', false, 'evt_3e3b516b92e41cdb', 202),
	('b866a081be55434fb8777dfbf2a7c978', NULL, '2100-03-05 14:27:51.886589+00', 'case_closed', 'The case is closed: recovered.', 'dunning', NULL, NULL, 'paid-in-stripe', '{"outcome": "recovered"}', false, 'evt_ad8aeb5c5b74a2eb', 145),
	('b866a081be55434fb8777dfbf2a7c978', NULL, '2100-03-05 14:27:51.886589+00', 'access_changed', 'Access went from past due to active.', 'dunning', NULL, NULL, 'paid-in-stripe', '{"state": "active", "previous": "past_due"}', false, 'evt_ad8aeb5c5b74a2eb', 146),
	('ce56649e328941549ffefe149d3b6ac1', NULL, '2100-03-05 14:27:51.980778+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, 'member:owner', 'voided', '{"notice": "first_failure", "message_id": "3085ce73cf1f4b0c92c04dba0b26f899"}', false, 'evt_8b5e243a90116d7c', 148),
	('84017ab3f65b483697cee3eb3637f056', 'in_781f7ca4d62078fe', '2100-03-05 14:28:32.049803+00', 'attempt_declined', 'A payment of $49.00 by card failed: insufficient funds.', 'stripe', NULL, NULL, 'erased', '{"cause": "stripe", "amount": 4900, "currency": "usd", "decline_code": "insufficient_funds"}', false, 'evt_cd9534abbd667677', 164),
	('84017ab3f65b483697cee3eb3637f056', NULL, '2100-03-05 14:28:32.067323+00', 'notice_sent', 'Sent the first notice.', 'dunning', NULL, NULL, 'erased', '{"notice": "first_failure", "message_id": "790284ede2294ab88fcb39b71e716605"}', false, 'evt_cd9534abbd667677', 165),
	('3670864b6b2d4b5b8a38efa623eb6cc9', NULL, '2100-03-05 15:26:32.883855+00', 'step_postponed', 'Postponed: SendGrid answered 503.', 'dunning', NULL, NULL, 'sending', '{}', false, 'evt_3e3b516b92e41cdb', 204),
	('64395555f252483698299b2fd187a0d6', 'in_0d4666f85c152da1', '2100-03-05 15:26:55.009578+00', 'case_opened', 'Invoice INV-0028 failed, with $49.00 to pay. Its grace ends 2100-03-09 15:26 UTC.', 'dunning', NULL, NULL, 'in-outbox', '{}', false, 'evt_9a19391cbd1ab90c', 205),
	('64395555f252483698299b2fd187a0d6', NULL, '2100-03-05 15:26:55.009578+00', 'access_changed', 'Access went from active to past due.', 'dunning', NULL, NULL, 'in-outbox', '{"state": "past_due", "previous": "active"}', false, 'evt_9a19391cbd1ab90c', 206);
SELECT pg_catalog.setval('public.timeline_id_seq', 206, true);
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
ALTER TABLE ONLY public.dismissals
    ADD CONSTRAINT dismissals_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.mail_outage
    ADD CONSTRAINT mail_outage_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.schema_version
    ADD CONSTRAINT schema_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.stripe_calls
    ADD CONSTRAINT stripe_calls_pkey PRIMARY KEY (endpoint);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_pkey PRIMARY KEY (id);
CREATE INDEX attempts_on_a_card ON public.attempts USING btree (((method ->> 'real_card'::text)), at);
CREATE INDEX blamed_messages ON public.messages USING btree (at) WHERE ((((status)::text = 'refused'::text) OR (reports ? 'bounced'::text) OR (reports = '["failed"]'::jsonb)) AND (NOT excused));
CREATE INDEX cases_as_listed ON public.cases USING btree (((closed_at IS NOT NULL)), opened_at DESC, team_id);
CREATE INDEX cases_of_an_experiment ON public.cases USING btree (experiment, team_id, opened_at) INCLUDE (id, policy_name, grace_days) WHERE ((experiment IS NOT NULL) AND (NOT shadow));
CREATE INDEX chased_invoices ON public.invoices USING btree (case_id) WHERE (case_id IS NOT NULL);
CREATE INDEX events_by_age ON public.events USING brin (received_at);
CREATE INDEX events_set_aside ON public.events USING btree (received_at) WHERE ((state)::text = 'set_aside'::text);
CREATE INDEX in_shadow ON public.timeline USING btree (id) WHERE shadow;
CREATE INDEX invoices_being_chased ON public.invoices USING btree (team_id) WHERE chased;
CREATE INDEX invoices_to_search ON public.invoices USING btree (team_id, number) WHERE (case_id IS NOT NULL);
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
CREATE UNIQUE INDEX one_attempt_in_flight ON public.attempts USING btree (invoice_id) WHERE (outcome IS NULL);
CREATE UNIQUE INDEX one_message_a_notice ON public.messages USING btree (case_id, key, address);
CREATE UNIQUE INDEX one_message_a_warning ON public.messages USING btree (key, address) WHERE (warning_id IS NOT NULL);
CREATE UNIQUE INDEX one_open_case_a_team ON public.cases USING btree (team_id) WHERE (closed_at IS NULL);
CREATE UNIQUE INDEX one_team_a_customer ON public.teams USING btree (stripe_customer_id) WHERE (erased_at IS NULL);
CREATE INDEX outbox_by_due_time ON public.outbox USING btree (channel, due_at);
CREATE INDEX pending_by_customer ON public.events USING btree (customer_id, received_at) WHERE ((state)::text = 'pending'::text);
CREATE INDEX pending_events ON public.events USING btree (received_at) WHERE ((state)::text = 'pending'::text);
CREATE INDEX restricted_cases ON public.cases USING btree (restricted_at) WHERE (closed_at IS NULL);
CREATE INDEX teams_in_an_outage ON public.teams USING btree (id) WHERE (troubles <> '[]'::jsonb);
CREATE INDEX teams_to_search ON public.teams USING btree (erased_at) INCLUDE (id, search) WHERE (octet_length(search) < 1500);
CREATE INDEX teams_with_a_step ON public.teams USING btree (next_step_at) WHERE (next_step_at IS NOT NULL);
CREATE INDEX teams_with_loose_ends ON public.teams USING btree (id) WHERE (loose_ends <> '[]'::jsonb);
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
ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.operator_sessions
    ADD CONSTRAINT operator_sessions_operator_fkey FOREIGN KEY (operator) REFERENCES public.operators(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);
