# A cluster on ECK whose hot tier Ballast resizes, and a fleet of Flink jobs. docs/configuration.md has every key.
# Test it with: ballast check --config conf/ballast.yaml

# Needed on a Flink session cluster. `ballast run` works without it.
kafka:
  bootstrap_servers: kafka.example.com:9093
  properties:
    security.protocol: SASL_SSL
    sasl.mechanism: SCRAM-SHA-512
    sasl.jaas.config: {file: /etc/ballast/kafka-jaas}

# Where the indexer job copies the journal. Best kept apart from the clusters that Ballast sizes.
journal:
  url: https://monitoring.example.com:9200
  api_key: {env: JOURNAL_API_KEY}

targets:
  logs:
    type: elasticsearch
    url: https://logs-es-http.search.svc:9200
    ca: /etc/ballast/logs-ca.crt
    username: ballast
    password: {file: /etc/ballast/logs-password}
    policy: ingest-load
    # Leave `act` out to get only advice. Add `shrink` and `place` when you trust it.
    act: [grow]
    min_nodes: 3
    max_nodes: 24
    kubernetes:
      kind: Elasticsearch
      namespace: search
      name: logs
      node_sets: [hot-a, hot-b, hot-c]
    placement:
      bytes_per_hour: 500gb
    tiers:
      warm:
        policy: ingest-load
        act: [grow]
        max_nodes: 12
        kubernetes:
          kind: Elasticsearch
          namespace: search
          name: logs
          node_sets: [warm]

  # Each FlinkDeployment with the label is a target, such as jobs/clicks.
  "jobs/*":
    type: flink
    kubernetes:
      kind: FlinkDeployment
      namespace: streams
      selector: autoscale=ballast
    policy: backlog
    # The journal also gets what this policy would do.
    shadow: adaptive
    act: [grow]
    max_workers: 40
    writes_to: logs
    max_rescaling: 3
    total_workers: 400
