package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.MeshReader;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.source.SyntaxException;
import dev.boxwood.builder.internal.source.TextBlock;
import dev.boxwood.builder.internal.source.TextSource;
import java.io.IOException;

/** Reads Wavefront OBJ with its MTL files. */
public final class ObjReader implements MeshReader {
  /** OBJ has no signature, so this reader is asked last, and says what else a file looks like. */
  @Override
  public boolean recognizes(MeshSource source) {
    return true;
  }

  @Override
  public Mesh read(MeshSource source) throws IOException {
    ObjContent content = ObjFile.scan(source);
    try {
      content.finish();
      new MaterialLibrary(source, content.libraries).define(content.materials, content.mesh);
      return content.mesh.build();
    } catch (GeometryException e) {
      throw content.locate(source.path(), e);
    }
  }

  @Override
  public void findDependencies(MeshSource source) throws IOException {
    LibraryNames libraries = new LibraryNames();
    TextSource text = new TextSource(source.stream(), source.size());
    try {
      for (TextBlock block = new TextBlock(); text.next(block); ) {
        BlockScanner.addLibraries(block, libraries);
      }
    } catch (SyntaxException e) {
      throw new MeshException(source.path(), 0, e.fault);
    }
    new MaterialLibrary(source, libraries);
  }
}
