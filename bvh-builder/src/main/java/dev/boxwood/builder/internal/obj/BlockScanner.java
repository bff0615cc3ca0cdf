package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.obj.Block.Label;
import dev.boxwood.builder.internal.obj.Block.Naming;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** OBJ's grammar. One thread uses a scanner, for one block after another. */
final class BlockScanner {
  private static final long VERTEX = 'v';
  private static final long NORMAL = 'v' << 8 | 'n';
  private static final long TEXCOORD = 'v' << 8 | 't';
  private static final long FACE = 'f';

  /** The last letter of "mtllib". */
  private static final byte LIBRARY_END = 'b';

  private double[] positions = new double[3 * 16];
  private final IntList vertexLines = new IntList();
  private final IntList corners = new IntList();
  private final IntList faceEnds = new IntList();
  private final IntList faceLines = new IntList();
  private final AttributeLists normals = new AttributeLists(3);
  private final AttributeLists texcoords = new AttributeLists(2);

  /** Scans a block up to its end or its first fault. */
  Block scan(TextBlock text) {
    Block block = new Block();
    Lexer lexer = new Lexer(text);
    try {
      while (lexer.nextStatement()) {
        statement(lexer, block);
      }
    } catch (SyntaxException e) {
      block.fault = e.fault;
    }
    block.lines = lexer.line();
    block.positions = Arrays.copyOf(positions, 3 * vertexLines.size());
    normals.drainTo(block.normals, corners.size());
    texcoords.drainTo(block.texcoords, corners.size());
    block.vertexLines = vertexLines.drain();
    block.corners = corners.drain();
    block.faceEnds = faceEnds.drain();
    block.faceLines = faceLines.drain();
    return block;
  }

  /** Returns what {@link #scan} would give as {@link Block#libraries}, and reads nothing else. */
  static List<String> libraries(TextBlock text) throws SyntaxException {
    List<String> libraries = new ArrayList<>();
    for (Lexer lexer = new Lexer(text); lexer.nextStatement(); ) {
      long keyword = lexer.keyword();
      if ((byte) keyword == LIBRARY_END && lexer.field().equalsIgnoreCase("mtllib")) {
        libraries.add(Names.withoutComment(lexer.rest()));
      } else if (keyword != VERTEX && keyword != FACE && keyword != NORMAL && keyword != TEXCOORD) {
        lexer.rest();
      }
    }
    return libraries;
  }

  private void statement(Lexer lexer, Block block) throws SyntaxException {
    long keyword = lexer.keyword();
    if (keyword != VERTEX && keyword != FACE && keyword != NORMAL && keyword != TEXCOORD) {
      otherStatement(lexer, block);
    } else if (!lexer.atFieldEnd()) {
      // Skipping this would shift the number of every later one.
      throw new SyntaxException("no space after the keyword in " + UserText.quote(lexer.field()));
    } else if (keyword == VERTEX) {
      vertex(lexer);
    } else if (keyword == FACE) {
      face(lexer, block);
    } else {
      (keyword == NORMAL ? normals : texcoords).readValue(lexer);
    }
  }

  /** A bad vertex becomes NaN, and is refused only if a face uses it. Weight and colour follow. */
  private void vertex(Lexer lexer) throws SyntaxException {
    int at = 3 * vertexLines.size();
    if (at == positions.length) {
      positions = Arrays.copyOf(positions, 2 * at);
    }
    vertexLines.add(lexer.line());
    for (int axis = 0; axis < 3; axis++) {
      positions[at + axis] = lexer.number();
    }
  }

  private void face(Lexer lexer, Block block) throws SyntaxException {
    int first = corners.size();
    faceLines.add(lexer.line());
    while (lexer.hasField()) {
      if (corners.size() - first == Limits.FACE_CORNERS) {
        throw new SyntaxException(Limits.exceeded(Limits.FACE_CORNERS, "corners in a face"));
      }
      corner(lexer);
    }
    faceEnds.add(corners.size());
    if (corners.size() - first < 3) {
      block.skipped.shortFaces++;
    } else {
      block.triangles += corners.size() - first - 2;
    }
  }

  private void corner(Lexer lexer) throws SyntaxException {
    int index = lexer.index();
    int vertex = reference(index, vertexLines.size());
    if (vertex == Block.DAMAGED) {
      throw new SyntaxException(
          index == 0
              ? "the face names vertex 0, but OBJ counts vertices from 1"
              : "the face's corner " + UserText.quote(lexer.field()) + " is not a vertex number");
    }
    if (lexer.skipSlash()) {
      texcoords.readCorner(lexer, corners.size());
      if (lexer.skipSlash()) {
        normals.readCorner(lexer, corners.size());
        if (lexer.atSlash()) {
          // Some exporters add the index of a colour.
          lexer.field();
        }
      }
    }
    corners.add(vertex);
  }

  private static int reference(int index, int countInBlock) {
    if (index == 0 || index < -Limits.VERTICES || index > Limits.VERTICES) {
      return Block.DAMAGED;
    }
    return index > 0 ? index - 1 : Block.RELATIVE + countInBlock + index;
  }

  private void otherStatement(Lexer lexer, Block block) throws SyntaxException {
    String keyword = lexer.field().toLowerCase(Locale.ROOT);
    if (keyword.equals("fo")) {
      face(lexer, block);
      return;
    }
    int line = lexer.line();
    String rest = lexer.rest();
    switch (keyword) {
      case "o" -> name(block, Label.OBJECT, rest);
      case "g" -> name(block, Label.GROUP, rest);
      case "usemtl" -> name(block, Label.MATERIAL, rest);
      case "mtllib" -> block.libraries.add(Names.withoutComment(rest));
      case "l" -> block.skipped.lines++;
      case "p" -> block.skipped.points++;
      case "curv", "curv2", "surf" -> block.skipped.curves++;
      case "s", "mg", "vp", "vc", "cstype", "deg", "bmat", "step", "parm", "trim", "hole" -> {}
      case "scrv", "sp", "end", "con", "bevel", "c_interp", "d_interp", "lod", "usemap" -> {}
      case "maplib", "shadow_obj", "trace_obj", "ctech", "stech" -> {}
      default -> {
        if (isOnlyNumbers(keyword + rest)) {
          throw new SyntaxException(
              "numbers with no keyword; a statement that goes on needs a \\ at its line's end");
        }
        block.skipped.definesMaterials |= keyword.equals("newmtl");
        block.skipped.addUnknown(keyword, line);
      }
    }
  }

  private void name(Block block, Label label, String rest) {
    block.namings.add(new Naming(faceEnds.size(), label, Names.name(rest)));
  }

  private static boolean isOnlyNumbers(String statement) {
    return statement.chars().allMatch(c -> "0123456789+-.,/eE ".indexOf(c) >= 0)
        && statement.chars().anyMatch(Character::isDigit);
  }

  /** The normals or the texture coordinates of the block that is being scanned. */
  private static final class AttributeLists {
    private final int width;
    private final IntList corners = new IntList();
    private float[] values;
    private int count;

    AttributeLists(int width) {
      this.width = width;
      this.values = new float[16 * width];
    }

    /** A bad value becomes NaN and keeps its number. */
    void readValue(Lexer lexer) throws SyntaxException {
      int at = width * count++;
      if (at == values.length) {
        values = Arrays.copyOf(values, 2 * at);
      }
      for (int i = 0; i < width; i++) {
        boolean onlyU = width == 2 && i == 1 && !lexer.hasField();
        values[at + i] = onlyU ? 0 : (float) lexer.number();
      }
    }

    void readCorner(Lexer lexer, int corner) {
      if (!lexer.atSlash() && !lexer.atFieldEnd()) {
        padTo(corner);
        corners.add(reference(lexer.index(), count));
      }
    }

    void drainTo(Block.Attribute attribute, int cornerCount) {
      if (corners.size() > 0) {
        padTo(cornerCount);
      }
      attribute.corners = corners.drain();
      attribute.values = Arrays.copyOf(values, width * count);
      count = 0;
    }

    private void padTo(int size) {
      while (corners.size() < size) {
        corners.add(Block.ABSENT);
      }
    }
  }
}
