package dev.boxwood.builder.internal.ply;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.ply.Element.Property;
import dev.boxwood.builder.internal.source.SyntaxException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Walks the rows of a PLY file's elements, and makes a mesh from those that it knows. */
final class PlyContent {
  private final Path path;
  private final List<Element> elements;
  private final Element vertexElement;
  private final Rows rows;
  private final MeshBuilder mesh = Mesh.builder();
  private final PlyVertices vertices;

  /** Stays empty for binary data. */
  private final IntList vertexLines = new IntList();

  PlyContent(Path path, List<Element> elements, Element vertexElement, Rows rows) {
    this.elements = elements;
    this.path = path;
    this.vertexElement = vertexElement;
    this.rows = rows;
    if (vertexElement.count() > Limits.VERTICES) {
      throw GeometryException.atLine(
          vertexElement.line(), Limits.exceeded(Limits.VERTICES, "vertices"));
    }
    boolean cornersHaveTexcoords = elements.stream().anyMatch(e -> PlyFaces.texcoordList(e) >= 0);
    vertices = new PlyVertices(vertexElement, cornersHaveTexcoords, mesh);
  }

  static boolean hasFaces(Element element) {
    return element.name().equals("face") || element.name().equals("tristrips");
  }

  Mesh read() throws IOException {
    for (Element element : elements) {
      if (element.name().equals("vertex")) {
        read(element, vertices);
      } else if (hasFaces(element) && element.count() > 0) {
        read(element, new PlyFaces(element, (int) vertexElement.count(), vertices, mesh));
      } else if (!element.properties().isEmpty()) {
        read(element, new RowSink() {});
      }
    }
    try {
      rows.finish();
      return mesh.build();
    } catch (SyntaxException e) {
      throw new MeshException(path, rows.line(), e.fault);
    } catch (GeometryException e) {
      boolean known = e.vertex >= 0 && e.vertex < vertexLines.size();
      throw GeometryException.atLine(
          known ? vertexLines.get(e.vertex) : 0, String.valueOf(e.getMessage()));
    }
  }

  private void read(Element element, RowSink sink) throws IOException {
    Property[] properties = element.properties().toArray(new Property[0]);
    double[] numbers = new double[properties.length];
    boolean notesLines = element.name().equals("vertex") && rows.line() > 0;
    for (long row = 0; row < element.count(); row++) {
      // The last row is left, so that there is always one to read below.
      row += sink.takeRows(rows, element.count() - row - 1);
      try {
        rows.startRow();
        if (notesLines) {
          vertexLines.add((int) rows.line());
        }
        readRow(properties, numbers, sink);
        rows.endRow();
        sink.endRow(numbers);
      } catch (SyntaxException e) {
        String where = UserText.quote(element.name()) + " " + row + " of " + element.count();
        throw new MeshException(path, rows.line(), "at " + where + ", " + e.fault);
      }
    }
    sink.flush();
  }

  private void readRow(Property[] properties, double[] numbers, RowSink sink)
      throws IOException, SyntaxException {
    for (int place = 0; place < properties.length; place++) {
      PlyType type = properties[place].type();
      PlyType lengthType = properties[place].lengthType();
      if (lengthType == null) {
        numbers[place] = rows.next(type);
        continue;
      }
      double length = rows.next(lengthType);
      if (length < 0 || length != (int) length) {
        throw new SyntaxException("a list's length is " + PlyFaces.spelled(length));
      }
      for (int i = 0; i < (int) length; i++) {
        sink.listItem(place, rows.next(type));
      }
    }
  }
}
