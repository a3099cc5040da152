package dev.ballast.clients.search;

import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Where the replies behind {@link ClusterFacts} come from: a live cluster, or a record of one. */
public interface Answers {
    /** A reply that every cluster has. */
    JsonNode to(Question question);

    /** Empty if the cluster has no such API. A refusal or a failure is thrown, and is never taken for that. */
    Optional<JsonNode> ifAny(Question question);

    static Answers of(SearchClient client) {
        return new Answers() {
            @Override
            public JsonNode to(Question question) {
                return client.get(question.path(), SearchClient.SLOW_DEADLINE);
            }

            @Override
            public Optional<JsonNode> ifAny(Question question) {
                return client.find(question.path());
            }
        };
    }
}
