package dev.ballast.testbed;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** One Kafka broker that is its own controller. Topics are never created implicitly. */
public final class KafkaBroker implements AutoCloseable {
    private static final String USER = "ballast";

    private final Workspace workspace;
    private final String bootstrap = Loopback.freeAddress();
    private final @Nullable SecuredListener secured;
    private final Admin admin;
    private final KafkaProducer<String, byte[]> producer;

    private record SecuredListener(String address, String password, Certificates certificates) {}

    private KafkaBroker(Workspace workspace, @Nullable SecuredListener secured) {
        this.workspace = workspace;
        this.secured = secured;
        String config = Disk.write(workspace.resolve("server.properties"), configuration())
                .toString();
        Command java = Jdk.java()
                .with("-XX:+UseSerialGC", "-Xms128m", "-Xmx512m")
                .with("-Djava.io.tmpdir=" + workspace.root())
                .with("-cp", Disk.read(BuildOutput.server("kafka.classpath")).strip());
        workspace.run(
                "Kafka's storage tool",
                java.with("kafka.tools.StorageTool", "format", "-c", config, "--cluster-id=" + Uuid.randomUuid()));
        ChildProcess broker = workspace.start("Kafka", java.with("kafka.Kafka", config));
        broker.awaitReady(() -> broker.log().contains("Kafka Server started"));
        admin = Admin.create(Map.of("bootstrap.servers", bootstrap));
        producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", bootstrap, "linger.ms", 0, "max.block.ms", 20_000),
                new StringSerializer(),
                new ByteArraySerializer());
    }

    public static KafkaBroker start() {
        return Workspace.handTo("kafka", workspace -> new KafkaBroker(workspace, null));
    }

    /** Adds a SASL_SSL listener with the PLAIN mechanism beside the plaintext one. */
    public static KafkaBroker startSecured() {
        return Workspace.handTo(
                "kafka",
                workspace -> new KafkaBroker(
                        workspace,
                        new SecuredListener(
                                Loopback.freeAddress(),
                                UUID.randomUUID().toString(),
                                Certificates.generate(workspace))));
    }

    public String bootstrap() {
        return bootstrap;
    }

    public String securedBootstrap() {
        return secured().address();
    }

    public String user() {
        return USER;
    }

    public String password() {
        return secured().password();
    }

    /** The PEM certificate of the CA behind the secured listener. */
    public Path caFile() {
        return secured().certificates().ca();
    }

    public void createTopic(String name, int partitions) {
        Unchecked.run(() -> admin.createTopics(List.of(new NewTopic(name, partitions, (short) 1)))
                .all()
                .get());
        // The controller answers before the broker knows of the topic.
        Wait.until(() -> exists(name), () -> "topic " + name);
    }

    /** Returns when the broker has the record. The topic must exist. */
    public void send(String topic, @Nullable String key, byte[] value) {
        Unchecked.run(
                () -> producer.send(new ProducerRecord<>(topic, key, value)).get());
    }

    /** Every committed value so far, in order within a partition, without tombstones. An absent topic is empty. */
    public List<String> read(String topic) {
        if (!exists(topic)) {
            return List.of();
        }
        Map<String, Object> config =
                Map.of("bootstrap.servers", bootstrap, "isolation.level", "read_committed", "fetch.max.wait.ms", 10);
        try (var consumer = new KafkaConsumer<>(config, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            List<String> values = new ArrayList<>();
            Instant deadline = Instant.now().plus(Wait.PATIENCE);
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                if (Instant.now().isAfter(deadline)) {
                    throw new IllegalStateException("Could not read " + topic + " up to " + ends);
                }
                consumer.poll(Duration.ofMillis(100)).forEach(record -> values.add(record.value()));
            }
            return values.stream().filter(Objects::nonNull).toList();
        }
    }

    @Override
    public void close() {
        try (workspace) {
            producer.close(Duration.ZERO);
            admin.close(Duration.ZERO);
        }
    }

    int partitions(String topic) {
        return producer.partitionsFor(topic).size();
    }

    private boolean exists(String topic) {
        return Unchecked.get(() -> admin.listTopics().names().get()).contains(topic);
    }

    private SecuredListener secured() {
        if (secured == null) {
            throw new IllegalStateException("This broker has no secured listener: use startSecured()");
        }
        return secured;
    }

    private String configuration() {
        String controller = Loopback.freeAddress();
        String listeners = "PLAINTEXT://" + bootstrap + (secured == null ? "" : ",SASL_SSL://" + secured.address());
        String common = """
                process.roles=broker,controller
                node.id=1
                listeners=%1$s,CONTROLLER://%2$s
                advertised.listeners=%1$s
                controller.quorum.voters=1@%2$s
                controller.listener.names=CONTROLLER
                listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL
                log.dirs=data
                auto.create.topics.enable=false
                group.initial.rebalance.delay.ms=0
                offsets.topic.num.partitions=1
                offsets.topic.replication.factor=1
                transaction.state.log.num.partitions=1
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                log.cleaner.dedupe.buffer.size=8388608
                """.formatted(listeners, controller);
        return secured == null ? common : common + securedConfiguration(secured);
    }

    private String securedConfiguration(SecuredListener listener) {
        Certificates tls = listener.certificates();
        Disk.write(workspace.resolve("keystore.pem"), Disk.read(tls.key()) + Disk.read(tls.certificate()));
        return """
                ssl.keystore.type=PEM
                ssl.keystore.location=keystore.pem
                sasl.enabled.mechanisms=PLAIN
                listener.name.sasl_ssl.plain.sasl.jaas.config=\
                org.apache.kafka.common.security.plain.PlainLoginModule required user_%s="%s";
                """.formatted(USER, listener.password());
    }
}
