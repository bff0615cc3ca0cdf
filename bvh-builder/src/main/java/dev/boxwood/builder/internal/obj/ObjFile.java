package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.source.SyntaxException;
import dev.boxwood.builder.internal.source.TextBlock;
import dev.boxwood.builder.internal.source.TextSource;
import dev.boxwood.runtime.internal.parallel.Parallel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Scans an OBJ file. Threads take turns to read a block, scan their blocks at the same time, and
 * hand them in in the file's order, so that the first fault is the one reported.
 */
final class ObjFile {
  private final Path path;
  private final TextSource source;
  private final ObjContent content = new ObjContent();
  private final Map<Integer, Block> early = new HashMap<>();
  private int blocksTaken;
  private int blocksAdded;
  private boolean stopped;
  private @Nullable IOException failure;

  private ObjFile(MeshSource source) throws IOException {
    this.path = source.path();
    this.source = new TextSource(source.stream(), source.size());
  }

  static ObjContent scan(MeshSource source) throws IOException {
    ObjFile file = new ObjFile(source);
    // More threads than one would cost a small file more than they save.
    boolean small = source.size().orElse(Long.MAX_VALUE) < TextSource.BLOCK_BYTES;
    Parallel.forEach(small ? 1 : source.threads(), worker -> file.work());
    if (file.failure != null) {
      throw file.failure;
    }
    return file.content;
  }

  private void work() {
    TextBlock text = new TextBlock();
    BlockScanner scanner = new BlockScanner();
    try {
      for (int number = take(text); number >= 0; number = take(text)) {
        handIn(number, scanner.scan(text));
      }
    } finally {
      stop();
    }
  }

  private synchronized void stop() {
    stopped = true;
  }

  /** Reads the next block and returns its number, or -1 if there is no more to do. */
  private synchronized int take(TextBlock text) {
    if (stopped) {
      return -1;
    }
    try {
      if (source.next(text) && !isForeign(text)) {
        return blocksTaken++;
      }
    } catch (SyntaxException e) {
      if (!isForeign(text)) {
        Block tooLong = new Block();
        tooLong.fault = e.fault;
        handIn(blocksTaken++, tooLong);
      }
    } catch (IOException e) {
      fail(e);
    }
    stop();
    return -1;
  }

  private boolean isForeign(TextBlock text) {
    String refusal = blocksTaken == 0 ? ForeignFormats.refusal(text) : null;
    if (refusal != null) {
      fail(new MeshException(path, 0, refusal));
    }
    return refusal != null;
  }

  private synchronized void handIn(int number, Block block) {
    early.put(number, block);
    for (Block next; failure == null && (next = early.remove(blocksAdded)) != null; blocksAdded++) {
      try {
        content.add(next);
      } catch (GeometryException e) {
        fail(content.locate(path, e));
      }
    }
  }

  private void fail(IOException cause) {
    failure = failure == null ? cause : failure;
    stop();
  }
}
