package dev.boxwood.builder.internal.stl;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.MeshReader;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.source.Heads;
import java.io.IOException;

/** Reads STL, text or binary. Stored normals are often wrong, so the corners' order decides. */
public final class StlReader implements MeshReader {
  @Override
  public boolean recognizes(MeshSource source) {
    return BinaryStl.recognizes(source)
        || Heads.startsWithWord(source, "solid")
        || Heads.startsWithWord(source, "facet");
  }

  @Override
  public Mesh read(MeshSource source) throws IOException {
    MeshBuilder mesh = Mesh.builder();
    // Many binary files start with "solid" too.
    long facets =
        BinaryStl.recognizes(source)
            ? new BinaryStl(source, mesh).read()
            : new TextStl(source, mesh).read();
    if (facets == 0) {
      throw MeshException.noTriangles(source.path(), "the file has no facets");
    }
    return mesh.build();
  }
}
