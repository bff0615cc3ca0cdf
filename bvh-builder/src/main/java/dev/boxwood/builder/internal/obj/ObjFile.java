package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.source.Pipeline;
import dev.boxwood.builder.internal.source.SyntaxException;
import dev.boxwood.builder.internal.source.TextBlock;
import dev.boxwood.builder.internal.source.TextSource;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Scans the blocks of an OBJ file in parallel. */
final class ObjFile {
  private final Path path;
  private final TextSource source;
  private final ObjContent content = new ObjContent();
  private boolean started;

  private ObjFile(MeshSource source) throws IOException {
    this.path = source.path();
    this.source = new TextSource(source.stream(), source.size());
  }

  static ObjContent scan(MeshSource source) throws IOException {
    ObjFile file = new ObjFile(source);
    Pipeline.run(source, () -> file.new Worker());
    return file.content;
  }

  private void add(Block block) throws MeshException {
    try {
      content.add(block);
    } catch (GeometryException e) {
      throw content.locate(path, e);
    }
  }

  private final class Worker implements Pipeline.Worker {
    private final TextBlock text = new TextBlock();
    private final BlockScanner scanner = new BlockScanner();
    private @Nullable String tooLong;

    @Override
    public boolean read() throws IOException {
      try {
        if (!source.next(text)) {
          return false;
        }
      } catch (SyntaxException e) {
        tooLong = e.fault;
      }
      String foreign = started ? null : ForeignFormats.refusal(text);
      if (foreign != null) {
        throw new MeshException(path, 0, foreign);
      }
      started = true;
      return true;
    }

    @Override
    public Pipeline.Result scan() {
      Block block = tooLong == null ? scanner.scan(text) : new Block();
      if (tooLong != null) {
        block.fault = tooLong;
      }
      return () -> add(block);
    }
  }
}
