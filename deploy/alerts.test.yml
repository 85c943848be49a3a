# Run with: promtool test rules deploy/alerts.test.yml
# Each figure is at its healthy limit for 70 minutes, and then past it. Nothing fires early, and then one alert does.
rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x69 stale }
    promql_expr_test:
      - { eval_time: 72m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 73m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningDown", alertstate="firing", severity="page"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_inbox_age_seconds', values: 60x69 61x70 }
    promql_expr_test:
      - { eval_time: 71m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 72m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningInboxStale", alertstate="firing", severity="page"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_events_set_aside', values: 0x69 1x70 }
    promql_expr_test:
      - { eval_time: 69m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 70m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningEventSetAside", alertstate="firing", severity="page"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_step_lag_seconds', values: 1800x69 1801x70 }
    promql_expr_test:
      - { eval_time: 74m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 75m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningStepsLate", alertstate="firing", severity="ticket"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_outbox_age_seconds{channel="run"}', values: 300x69 301x70 }
    promql_expr_test:
      - { eval_time: 74m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 75m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningStepsLate", alertstate="firing", severity="ticket"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_postponed_teams{provider="mail"}', values: 0x69 1x70 }
    promql_expr_test:
      - { eval_time: 99m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 100m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningStepsPostponed", alertstate="firing", severity="ticket", provider="mail"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_outbox_age_seconds{channel="host"}', values: 900x69 901x70 }
    promql_expr_test:
      - { eval_time: 69m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 70m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningHostWebhooksFailing", alertstate="firing", severity="ticket"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_reconcile_age_seconds', values: 10800x69 10801x70 }
    promql_expr_test:
      - { eval_time: 69m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 70m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningReconcileStale", alertstate="firing", severity="ticket"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_broken_promises{promise="locked_out"}', values: 0x69 1x70 }
    promql_expr_test:
      - { eval_time: 69m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 70m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningPromiseBroken", alertstate="firing", severity="page", promise="locked_out"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_promise_check_age_seconds', values: 10800x69 10801x70 }
    promql_expr_test:
      - { eval_time: 69m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 70m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningPromisesUnchecked", alertstate="firing", severity="ticket"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_mail_outage', values: 0x69 1x70 }
    promql_expr_test:
      - { eval_time: 74m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 75m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningMailOutage", alertstate="firing", severity="page"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_teams_needing_a_person{need="unreachable"}', values: 0x69 1x70 }
    promql_expr_test:
      - { eval_time: 129m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 130m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningNeedsAPerson", alertstate="firing", severity="ticket", need="unreachable"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_findings', values: 0x69 1x70 }
    promql_expr_test:
      - { eval_time: 129m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 130m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningNeedsAPerson", alertstate="firing", severity="ticket"}' }]
  - interval: 1m
    input_series:
      - { series: dunning_open_cases, values: 0x140 }
      - { series: 'dunning_restore_unconfirmed', values: 0x69 1x70 }
    promql_expr_test:
      - { eval_time: 69m, expr: 'count_over_time(ALERTS{alertstate="firing"}[3h])', exp_samples: [] }
      - eval_time: 70m
        expr: ALERTS
        exp_samples: [{ value: 1, labels: 'ALERTS{alertname="DunningRestoreUnconfirmed", alertstate="firing", severity="page"}' }]
