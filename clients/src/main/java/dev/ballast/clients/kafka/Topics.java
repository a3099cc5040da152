package dev.ballast.clients.kafka;

import dev.ballast.clients.RemoteException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;

/** Creates and inspects Ballast's topics. */
public final class Topics implements AutoCloseable {
    private static final Duration DEADLINE = Duration.ofSeconds(15);

    private final KafkaSettings kafka;
    private final Admin admin;

    public Topics(KafkaSettings kafka) {
        this.kafka = kafka;
        this.admin = Admins.open(kafka);
    }

    /** Creates and awaits the topics that are absent, and refuses an overrides topic in which a pause would expire. */
    public static void prepare(KafkaSettings kafka) {
        try (Topics topics = new Topics(kafka)) {
            List<String> absent = topics.absent();
            absent.forEach(topics::create);
            absent.forEach(topics::describe);
            topics.requireLastingOverrides();
        }
    }

    public List<String> absent() {
        Set<String> present = await("listing the topics of", admin.listTopics().names());
        return kafka.topics().stream().filter(topic -> !present.contains(topic)).toList();
    }

    /** Asks whether a topic could be created, without creating it. */
    public void requireCreatable(String topic) {
        await(
                "creating " + topic + " on",
                admin.createTopics(List.of(newTopic(topic)), new CreateTopicsOptions().validateOnly(true))
                        .all());
    }

    /** The operations, of reading and writing, that this principal may not do. */
    public List<String> denied(String topic) {
        Set<AclOperation> allowed = describe(topic).authorizedOperations();
        return Stream.of(AclOperation.READ, AclOperation.WRITE)
                .filter(operation -> allowed != null && !allowed.contains(operation))
                .map(AclOperation::name)
                .toList();
    }

    public void requireLastingOverrides() {
        ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, kafka.overrides());
        String policy = await(
                        "reading the settings of " + kafka.overrides() + " on",
                        Propagation.onceKnown(
                                () -> admin.describeConfigs(List.of(topic)).all()))
                .values()
                .iterator()
                .next()
                .get(TopicConfig.CLEANUP_POLICY_CONFIG)
                .value();
        if (!TopicConfig.CLEANUP_POLICY_COMPACT.equals(policy)) {
            throw RemoteException.unsent(kafka.overrides() + " has cleanup.policy=" + policy
                    + ", so a pause would expire; set cleanup.policy=compact");
        }
    }

    private TopicDescription describe(String topic) {
        DescribeTopicsOptions options = new DescribeTopicsOptions().includeAuthorizedOperations(true);
        return await(
                        "describing " + topic + " on",
                        Propagation.onceKnown(() ->
                                admin.describeTopics(List.of(topic), options).allTopicNames()))
                .values()
                .iterator()
                .next();
    }

    private void create(String topic) {
        // Two jobs that start together may both find the topic absent.
        CompletableFuture<Void> created = admin.createTopics(List.of(newTopic(topic)))
                .all()
                .toCompletionStage()
                .toCompletableFuture()
                .exceptionallyCompose(failure -> Admins.failedWith(TopicExistsException.class, failure)
                        ? CompletableFuture.completedFuture(null)
                        : CompletableFuture.failedFuture(failure));
        await("creating " + topic + " on", created);
    }

    private NewTopic newTopic(String name) {
        NewTopic topic = new NewTopic(name, Optional.empty(), Optional.empty());
        return name.equals(kafka.overrides())
                ? topic.configs(Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT))
                : topic;
    }

    private <T> T await(String doing, Future<T> reply) {
        return RemoteException.await(doing + " " + kafka, reply, DEADLINE);
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
