import java.util.concurrent.locks.LockSupport;
import org.elasticsearch.index.IndexModule;
import org.elasticsearch.index.engine.Engine;
import org.elasticsearch.index.shard.IndexingOperationListener;
import org.elasticsearch.index.shard.ShardId;
import org.elasticsearch.plugins.Plugin;

/** Makes a write thread sleep 4 ms for each new document. It is compiled against the server when a cluster starts. */
public class PacedIndexingPlugin extends Plugin implements IndexingOperationListener {
    @Override
    public void onIndexModule(IndexModule index) {
        index.addIndexOperationListener(this);
    }

    @Override
    public Engine.Index preIndex(ShardId shard, Engine.Index operation) {
        if (operation.origin() == Engine.Operation.Origin.PRIMARY) {
            LockSupport.parkNanos(4_000_000);
        }
        return operation;
    }
}
