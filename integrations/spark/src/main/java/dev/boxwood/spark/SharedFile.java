package dev.boxwood.spark;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhFileException;
import java.io.File;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.BlockManager;
import org.apache.spark.storage.BroadcastBlockId;
import org.apache.spark.util.SerializableConfiguration;

/**
 * A baked file that each JVM maps once, for as long as a small broadcast lives there.
 *
 * <p>Spark takes a broadcast off every executor when it is destroyed or forgotten, which no job
 * could be sure to do. The file itself goes neither in the broadcast, which would put it on the
 * heap, nor through {@code addFile}, which cannot be undone.
 */
final class SharedFile implements Serializable {
  private static final Map<UUID, Bvh> MAPPED = new ConcurrentHashMap<>();
  private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);

  private final UUID id = UUID.randomUUID();
  private final URI location;
  private final String stamp;
  private final Broadcast<SerializableConfiguration> hadoop;
  private final transient JavaSparkContext driver;
  private transient volatile boolean released;

  SharedFile(SparkSession spark, String name) throws IOException {
    Configuration configuration = spark.sessionState().newHadoopConf();
    Path path = new Path(name);
    FileSystem files = path.getFileSystem(configuration);
    location = files.makeQualified(path).toUri();
    stamp = stamp(files, path);
    driver = JavaSparkContext.fromSparkContext(spark.sparkContext());
    hadoop = driver.broadcast(new SerializableConfiguration(configuration));
  }

  Bvh bvh() {
    checkNotReleased();
    return MAPPED.computeIfAbsent(
        id,
        _ -> {
          try {
            Bvh bvh = fetch();
            BlockManager blocks = SparkEnv.get().blockManager();
            Thread.ofVirtual().start(() -> unmapAfterBroadcast(blocks));
            return bvh;
          } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
          }
        });
  }

  synchronized void release() {
    if (!released) {
      released = true;
      unmap();
      // A stopped context has already taken its executors with it.
      if (!driver.sc().isStopped()) {
        hadoop.destroy();
      }
    }
  }

  private Bvh fetch() throws IOException {
    Path path = new Path(location);
    FileSystem files = path.getFileSystem(hadoop.value().value());
    Bvh bvh =
        location.getScheme().equals("file")
            ? Bvh.open(new File(location).toPath())
            : openCopy(files, path);
    if (!stamp(files, path).equals(stamp)) {
      bvh.close();
      throw new IOException(path + ": has changed since the driver opened it; open it again");
    }
    return bvh;
  }

  private static Bvh openCopy(FileSystem files, Path path) throws IOException {
    File copy = SparkEnv.get().blockManager().diskBlockManager().createTempLocalBlock()._2();
    try {
      files.copyToLocalFile(false, path, new Path(copy.toURI()), true);
      return Bvh.open(copy.toPath());
    } catch (BvhFileException e) {
      throw new IOException(String.valueOf(e.getMessage()).replace("" + copy, "" + path));
    } finally {
      // The mapping keeps the content. Where the system refuses, Spark clears its folder later.
      copy.delete();
    }
  }

  /** Tells versions of a file apart by its length, and the checksum at its end. */
  private static String stamp(FileSystem files, Path path) throws IOException {
    long length = files.getFileStatus(path).getLen();
    byte[] end = new byte[Math.clamp(length, 0, Integer.BYTES)];
    try (FSDataInputStream in = files.open(path)) {
      in.readFully(length - end.length, end);
    }
    return length + " " + HexFormat.of().formatHex(end);
  }

  private void unmapAfterBroadcast(BlockManager blocks) {
    while (blocks.getStatus(new BroadcastBlockId(hadoop.id(), "")).isDefined()) {
      LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
    }
    unmap();
  }

  private void unmap() {
    Bvh bvh = MAPPED.remove(id);
    if (bvh != null) {
      bvh.close();
    }
  }

  private void checkNotReleased() {
    if (released) {
      throw new IllegalStateException(
          location + ": is closed; finish a data set's actions before closing its SparkBvh");
    }
  }

  @Serial
  private void writeObject(ObjectOutputStream out) throws IOException {
    checkNotReleased();
    out.defaultWriteObject();
  }
}
