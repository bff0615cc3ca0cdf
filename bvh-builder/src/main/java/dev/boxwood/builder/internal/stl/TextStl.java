package dev.boxwood.builder.internal.stl;

import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.source.FaceList;
import dev.boxwood.builder.internal.source.Lexer;
import dev.boxwood.builder.internal.source.Lines;
import dev.boxwood.builder.internal.source.SyntaxException;
import java.io.IOException;

/** The grammar of text STL. Each solid is an object. */
final class TextStl {
  private static final long SOLID = Lexer.packed("solid");
  private static final long FACET = Lexer.packed("facet");
  private static final long NORMAL = Lexer.packed("normal");
  private static final long OUTER = Lexer.packed("outer");
  private static final long LOOP = Lexer.packed("loop");
  private static final long VERTEX = Lexer.packed("vertex");
  private static final long END_LOOP = Lexer.packed("endloop");
  private static final long END_FACET = Lexer.packed("endfacet");
  private static final long END_SOLID = Lexer.packed("endsolid");
  private static final long COLOR = Lexer.packed("color");

  private final MeshSource source;
  private final MeshBuilder mesh;
  private final DistinctPoints points = new DistinctPoints(6, 0);
  private final FaceList faces = new FaceList();
  private final double[] xyz = new double[3];
  private final int[] words = new int[6];
  private final int[] number = new int[1];
  private String name = "";
  private int solids;
  private int facets;
  private boolean inSolid;
  private boolean inFacet;

  TextStl(MeshSource source, MeshBuilder mesh) {
    this.source = source;
    this.mesh = mesh;
  }

  /** Returns the number of facets. */
  long read() throws IOException {
    Lines lines = new Lines(source.stream(), source.size(), 1);
    try {
      while (lines.next()) {
        while (lines.lexer().hasField()) {
          word(lines.lexer());
        }
      }
      requireInFacet(false, "the file ends");
    } catch (SyntaxException e) {
      throw new MeshException(source.path(), lines.number(), e.fault);
    }
    addSolid(solids > 1);
    if (inSolid) {
      mesh.warn("there is no endsolid, so the file may be cut short");
    }
    return facets;
  }

  private void word(Lexer lexer) throws SyntaxException {
    long keyword = lexer.keyword();
    if (keyword == VERTEX) {
      vertex(lexer);
    } else if (keyword == FACET) {
      requireInFacet(false, "a facet starts");
      inFacet = true;
    } else if (keyword == NORMAL || keyword == COLOR) {
      for (int i = 0; i < 3 && lexer.hasField(); i++) {
        lexer.skipField();
      }
    } else if (keyword == END_FACET) {
      endFacet();
    } else if (keyword == SOLID || keyword == END_SOLID) {
      requireInFacet(false, "the solid ends");
      inSolid = keyword == SOLID;
      String rest = lexer.rest();
      if (inSolid) {
        addSolid(true);
        name = rest;
        solids++;
      }
    } else if (keyword != OUTER && keyword != LOOP && keyword != END_LOOP) {
      throw new SyntaxException(UserText.quote(lexer.field()) + " is not an STL keyword");
    }
  }

  private void vertex(Lexer lexer) throws SyntaxException {
    requireInFacet(true, "a vertex is");
    if (faces.corners() == Limits.FACE_CORNERS) {
      throw new SyntaxException(Limits.exceeded(Limits.FACE_CORNERS, "corners in a face"));
    }
    for (int axis = 0; axis < 3; axis++) {
      xyz[axis] = lexer.number();
      if (!Double.isFinite(xyz[axis])) {
        throw new SyntaxException("the vertex is not 3 finite numbers");
      }
      long bits = Double.doubleToRawLongBits(xyz[axis]);
      words[axis] = (int) bits;
      words[3 + axis] = (int) (bits >>> Integer.SIZE);
    }
    int known = points.count();
    points.number(words, 1, number, 0);
    faces.vertices.add(number[0]);
    if (points.count() > known) {
      mesh.positions(xyz);
    }
  }

  private void endFacet() throws SyntaxException {
    requireInFacet(true, "endfacet is");
    if (faces.corners() < 3) {
      throw new SyntaxException("the facet has fewer than 3 vertices");
    }
    facets = Limits.sum(facets, 1, Limits.TRIANGLES, "faces");
    faces.endFace();
    inFacet = false;
  }

  /** Solids with no name get their number, so that they can be told apart. */
  private void addSolid(boolean oneOfSeveral) {
    mesh.object(name.isEmpty() && oneOfSeveral && solids > 0 ? "solid " + (solids - 1) : name);
    FaceList.addTo(mesh, faces.drain());
  }

  private void requireInFacet(boolean expected, String event) throws SyntaxException {
    if (inFacet != expected) {
      throw new SyntaxException(event + (inFacet ? " inside a facet" : " outside any facet"));
    }
  }
}
