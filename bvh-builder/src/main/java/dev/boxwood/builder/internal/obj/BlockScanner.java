package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.obj.Block.Run;
import dev.boxwood.builder.internal.source.FaceList;
import dev.boxwood.builder.internal.source.Lexer;
import dev.boxwood.builder.internal.source.SyntaxException;
import dev.boxwood.builder.internal.source.TextBlock;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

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
  private final IntList faceLines = new IntList();
  private final FaceList faces = new FaceList();
  private final AttributeList normals = new AttributeList(3, faces.normals);
  private final AttributeList texcoords = new AttributeList(2, faces.texcoords);
  private boolean hasRelativeReferences;

  // The names that change before the faces that are being gathered.
  private @Nullable String object;
  private @Nullable String group;
  private @Nullable String material;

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
    block.normals = normals.drain();
    block.texcoords = texcoords.drain();
    block.vertexLines = vertexLines.drain();
    block.faceLines = faceLines.drain();
    block.hasRelativeReferences = hasRelativeReferences;
    hasRelativeReferences = false;
    endRun(block);
    return block;
  }

  /** Adds what {@link #scan} would give as {@link Block#libraries}, and reads nothing else. */
  static void addLibraries(TextBlock text, LibraryNames libraries) throws SyntaxException {
    for (Lexer lexer = new Lexer(text); lexer.nextStatement(); ) {
      long keyword = lexer.keyword();
      if ((byte) keyword == LIBRARY_END && lexer.field().equalsIgnoreCase("mtllib")) {
        libraries.add(Names.withoutComment(lexer.rest()));
      } else if (keyword != VERTEX && keyword != FACE && keyword != NORMAL && keyword != TEXCOORD) {
        lexer.rest();
      }
    }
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
      face(lexer);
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

  private void face(Lexer lexer) throws SyntaxException {
    faceLines.add(lexer.line());
    for (int corner = 0, index; corner < 4 && (index = lexer.plainIndex()) > 0; corner++) {
      faces.vertices.add(index - 1);
    }
    while (lexer.hasField()) {
      if (faces.corners() == Limits.FACE_CORNERS) {
        throw new SyntaxException(Limits.exceeded(Limits.FACE_CORNERS, "corners in a face"));
      }
      corner(lexer);
    }
    faces.endFace();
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
      texcoords.readCorner(lexer);
      if (lexer.skipSlash()) {
        normals.readCorner(lexer);
        if (lexer.atSlash()) {
          // Some exporters add the index of a colour.
          lexer.field();
        }
      }
    }
    faces.vertices.add(vertex);
  }

  private int reference(int index, int countInBlock) {
    if (index == 0 || index < -Limits.VERTICES || index > Limits.VERTICES) {
      return Block.DAMAGED;
    }
    if (index > 0) {
      return index - 1;
    }
    hasRelativeReferences = true;
    return Block.RELATIVE + countInBlock + index;
  }

  private void otherStatement(Lexer lexer, Block block) throws SyntaxException {
    String keyword = lexer.field().toLowerCase(Locale.ROOT);
    if (keyword.equals("fo")) {
      face(lexer);
      return;
    }
    int line = lexer.line();
    String rest = lexer.rest();
    switch (keyword) {
      case "o" -> object = rename(block, rest);
      case "g" -> group = rename(block, rest);
      case "usemtl" -> material = rename(block, rest);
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

  /** Returns a new name, after ending the run of the faces that had the old one. */
  private String rename(Block block, String rest) {
    if (faces.faces() > 0) {
      endRun(block);
    }
    return Names.name(rest);
  }

  private void endRun(Block block) {
    block.runs.add(new Run(object, group, material, faces.drain()));
    object = group = material = null;
  }

  private static boolean isOnlyNumbers(String statement) {
    return statement.chars().allMatch(c -> "0123456789+-.,/eE ".indexOf(c) >= 0)
        && statement.chars().anyMatch(Character::isDigit);
  }

  /** The normals or the texture coordinates of the block that is being scanned. */
  private final class AttributeList {
    private final int width;
    private final IntList corners;
    private float[] values;
    private int count;

    AttributeList(int width, IntList corners) {
      this.corners = corners;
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

    void readCorner(Lexer lexer) {
      if (!lexer.atSlash() && !lexer.atFieldEnd()) {
        faces.addAttribute(corners, reference(lexer.index(), count));
      }
    }

    float[] drain() {
      float[] drained = Arrays.copyOf(values, width * count);
      count = 0;
      return drained;
    }
  }
}
