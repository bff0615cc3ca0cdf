package dev.boxwood.builder.internal.ply;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.MeshReader;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.mesh.Counts;
import dev.boxwood.builder.internal.source.Heads;
import dev.boxwood.builder.internal.source.Lines;
import java.io.BufferedInputStream;
import java.io.IOException;

/** Reads PLY, as text and in both byte orders. */
public final class PlyReader implements MeshReader {
  @Override
  public boolean recognizes(MeshSource source) {
    return Heads.startsWithWord(source, "ply");
  }

  @Override
  public Mesh read(MeshSource source) throws IOException {
    BufferedInputStream in = new BufferedInputStream(UserText.asUtf8(source.stream()));
    PlyHeader header = new PlyHeader(source.path(), in);
    Element vertices = header.find("vertex");
    if (vertices == null) {
      throw new MeshException(source.path(), header.lines, "the header has no vertex element");
    }
    if (header.elements.stream().noneMatch(e -> PlyContent.hasFaces(e) && e.count() > 0)) {
      throw MeshException.noTriangles(
          source.path(),
          vertices.count() == 0
              ? "the file has no faces"
              : "the file is a point cloud: it has "
                  + Counts.vertices(vertices.count())
                  + " and no faces");
    }
    if (source.size().isPresent()) {
      header.checkCounts(source.size().getAsLong());
    }
    Rows rows =
        header.order == null
            ? new TextRows(new Lines(in, source.size(), header.lines + 1))
            : new BinaryRows(in, header.order);
    return new PlyContent(source.path(), header.elements, vertices, rows).read();
  }
}
