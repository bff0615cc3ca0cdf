package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads an OBJ file. Threads take turns to read a block, scan their blocks at the same time, and
 * hand them in in the file's order, so that the first fault is the one reported.
 */
public final class ObjFile {
  private final Path path;
  private final TextSource source;
  private final Progress progress;
  private final ObjContent content = new ObjContent();
  private final Map<Integer, Block> early = new HashMap<>();
  private int blocksTaken;
  private int blocksAdded;
  private boolean stopped;
  private @Nullable IOException failure;

  private ObjFile(Path path, TextSource source, Progress progress) {
    this.path = path;
    this.source = source;
    this.progress = progress;
  }

  public static MeshData read(Path path, int threads, Progress progress) throws IOException {
    int useful = Math.min(threads, Runtime.getRuntime().availableProcessors());
    return Pool.run(useful, () -> readInPool(path, useful, progress));
  }

  private static MeshData readInPool(Path path, int threads, Progress progress) throws IOException {
    SourceDigest digest = new SourceDigest();
    ObjContent content;
    try (TextSource source = new TextSource(path, digest)) {
      content = new ObjFile(path, source, progress).scan(source.isSmall() ? 1 : threads);
    }
    try {
      List<String> warnings = new ArrayList<>();
      MeshData mesh = MeshAssembler.assemble(content);
      MaterialLibrary materials = MaterialLibrary.load(path, content.libraries, digest, warnings);
      Parts.of(content.blocks).addTo(mesh, materials::materials);
      mesh.warnings.addAll(warnings);
      mesh.sourceDigest = digest.finish();
      mesh.sourceFiles.add(path);
      mesh.sourceFiles.addAll(materials.paths);
      return mesh;
    } catch (GeometryException e) {
      throw content.locate(path, e);
    }
  }

  private ObjContent scan(int threads) throws IOException {
    Parallel.forEach(threads, worker -> work());
    if (failure != null) {
      throw failure;
    }
    return content;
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
        source.report(progress);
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
