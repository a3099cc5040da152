package dev.ballast.testbed;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A cluster of real Elasticsearch or OpenSearch processes, each with a 512 MB heap. It starts with no nodes. */
public final class SearchCluster implements AutoCloseable {
    /** A file-realm user. The role is built in or defined in the cluster's roles. */
    public record User(String name, String password, String role) {}

    private static final Pattern NODE_NAME = Pattern.compile("\\w[\\w.-]*");
    private static final Map<String, String> DEFAULTS = Map.of(
            "cluster.name", "testbed",
            "network.host", Loopback.HOST,
            "discovery.find_peers_interval", "200ms",
            // The nodes share the machine's disk, however full it happens to be.
            "cluster.routing.allocation.disk.threshold_enabled", "false");

    private final Workspace workspace;
    private final Installation installation;
    private final @Nullable SearchSecurity security;
    private final Map<String, SearchNode> nodes = new LinkedHashMap<>();

    private SearchCluster(Workspace workspace, Installation installation, @Nullable SearchSecurity security) {
        this.workspace = workspace;
        this.installation = installation;
        this.security = security;
        Disk.folder(workspace.resolve("nodes"));
        Unprivileged.give(workspace.root());
    }

    public static SearchCluster of(Distribution distribution) {
        return Workspace.handTo(
                "search", workspace -> new SearchCluster(workspace, distribution.installIn(workspace), null));
    }

    /**
     * Elasticsearch 8 whose write threads sleep for each document. They then hardly share the machine's cores, so a
     * second node doubles the capacity, as one on a machine of its own would.
     */
    public static SearchCluster paced() {
        return Workspace.handTo("search", workspace -> {
            Installation installation = Distribution.ELASTICSEARCH_8.installIn(workspace);
            ElasticsearchModule.addPacedIndexing(workspace, installation.home(), Installation.VERSION_8);
            return new SearchCluster(workspace, installation, null);
        });
    }

    /** Elasticsearch 8 behind HTTPS with a private CA. {@link #request} uses a superuser of its own. */
    public static SearchCluster secured(String rolesYaml, List<User> users) {
        return Workspace.handTo("search", workspace -> {
            Installation installation = Distribution.ELASTICSEARCH_8.installIn(workspace);
            ElasticsearchModule.addEmailAnalysis(workspace, installation.home(), Installation.VERSION_8);
            Path config = installation.home().resolve("config");
            return new SearchCluster(
                    workspace,
                    installation,
                    new SearchSecurity(Certificates.generate(workspace), config, rolesYaml, users));
        });
    }

    /** As {@link #launchNode}, but returns when the node has joined. */
    public void startNode(String name, Map<String, String> settings) {
        launchNode(name, settings);
        node(name).awaitJoined();
    }

    /**
     * Starts a node's process and returns at once. The first node forms the cluster, so it must be master-eligible.
     *
     * @param settings node settings; a list is written {@code a,b} or {@code [a, b]}
     */
    public synchronized void launchNode(String name, Map<String, String> settings) {
        if (!NODE_NAME.matcher(name).matches() || nodes.containsKey(name)) {
            throw new IllegalArgumentException("The node name '" + name + "' is malformed or in use");
        }
        Path folder = workspace.resolve("nodes/" + name);
        int httpPort = Loopback.freePort();
        int transportPort = Loopback.freePort();
        Map<String, String> all = clusterSettings(name);
        all.put("node.name", name);
        all.put("http.port", Integer.toString(httpPort));
        all.put("transport.port", Integer.toString(transportPort));
        all.put("path.data", Disk.folder(folder.resolve("data")).toString());
        all.put("path.logs", Disk.folder(folder.resolve("logs")).toString());
        all.put("path.repo", Disk.folder(folder.resolve("repo")).toString());
        all.putAll(settings);

        Path config = Disk.copy(installation.home().resolve("config"), folder.resolve("config"));
        Disk.write(config.resolve(installation.settingsFile()), Yaml.of(all));
        Disk.folder(folder.resolve("tmp"));
        Unprivileged.give(folder);
        ChildProcess process =
                workspace.start(name, Unprivileged.run(installation.launcher().apply(folder)));
        Http http = security == null ? Http.plain(httpPort) : security.adminClient(httpPort);
        nodes.put(name, new SearchNode(folder, transportPort, http, process));
    }

    /** Shuts a node down as SIGTERM does, without moving its shards first, and deletes its data. */
    public void stopNode(String name) {
        SearchNode node;
        synchronized (this) {
            node = node(name);
            nodes.remove(name);
        }
        node.stopAndDelete();
    }

    /** Waits until every launched node has joined and the cluster has exactly this many. */
    public void awaitNodes(int count) {
        Wait.until(
                () -> allHaveJoined()
                        && request("GET", "/_cluster/health", null)
                                        .path("number_of_nodes")
                                        .asInt()
                                == count,
                () -> count + " nodes"
                        + runningNodes().stream()
                                .map(node -> node.process().tail())
                                .collect(Collectors.joining()));
    }

    /** The URL of the oldest running node. */
    public String url() {
        return http().url();
    }

    public String url(String node) {
        return node(node).http().url();
    }

    /** The PEM certificate of a secured cluster's CA. */
    public Path caFile() {
        if (security == null) {
            throw new IllegalStateException("This cluster has no CA: use secured()");
        }
        return security.caFile();
    }

    /** Sends a request to {@link #url()} and throws unless the status is 2xx. Ask {@code _cat} for {@code format=json}. */
    public JsonNode request(String method, String path, @Nullable String body) {
        return http().send(method, path, body).json();
    }

    /** The shard copies assigned to a node, counting those that are moving on or off it. */
    public int shardCopiesOn(String name) {
        JsonNode state = request("GET", "/_cluster/state/nodes,routing_nodes", null);
        return state.path("nodes").properties().stream()
                .filter(node -> node.getValue().path("name").asString().equals(name))
                .mapToInt(node -> state.path("routing_nodes")
                        .path("nodes")
                        .path(node.getKey())
                        .size())
                .sum();
    }

    /** What a running node has printed. */
    public String log(String node) {
        return node(node).process().log();
    }

    @Override
    public void close() {
        workspace.close();
    }

    Http http() {
        return runningNodes().stream()
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The cluster has no nodes"))
                .http();
    }

    synchronized SearchNode node(String name) {
        SearchNode node = nodes.get(name);
        if (node == null) {
            throw new IllegalArgumentException("No node '" + name + "' among " + nodes.keySet());
        }
        return node;
    }

    private synchronized List<SearchNode> runningNodes() {
        return List.copyOf(nodes.values());
    }

    private boolean allHaveJoined() {
        List<SearchNode> running = runningNodes();
        running.forEach(node -> node.process().requireAlive());
        return running.stream().allMatch(SearchNode::hasJoined);
    }

    private Map<String, String> clusterSettings(String newNode) {
        Map<String, String> settings = new HashMap<>(DEFAULTS);
        settings.putAll(installation.settings());
        if (security != null) {
            settings.putAll(SearchSecurity.SETTINGS);
        }
        if (nodes.isEmpty()) {
            settings.put(installation.bootstrapSetting(), newNode);
        }
        // Set even when empty, or the node would look for other clusters on the default ports.
        settings.put(
                "discovery.seed_hosts",
                nodes.values().stream()
                        .map(node -> '"' + Loopback.address(node.transportPort()) + '"')
                        .collect(Collectors.joining(", ", "[", "]")));
        return settings;
    }
}
