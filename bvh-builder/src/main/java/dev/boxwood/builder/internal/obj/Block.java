package dev.boxwood.builder.internal.obj;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run of statements holds. Its lines and faces count from 0 at its own start.
 *
 * <p>A corner's reference is an index into the whole file's list, {@link #ABSENT}, {@link
 * #DAMAGED}, or {@link #RELATIVE} plus an offset from the block's own first element.
 */
final class Block {
  static final int ABSENT = -1;
  static final int DAMAGED = -2;
  static final int RELATIVE = -(1 << 30);

  /** The statements that name faces, in the order of their words in a run of the parts section. */
  enum Label {
    OBJECT(0),
    GROUP(1),
    MATERIAL(2);

    final int word;

    Label(int word) {
      this.word = word;
    }
  }

  /** From this face on the label has this name, or none if it is empty. */
  record Naming(int face, Label label, String name) {}

  /** Values for normals or texture coordinates, and a reference for each corner or for none. */
  static final class Attribute {
    float[] values = {};
    int[] corners = {};

    /** How many came before this block. */
    int base;
  }

  double[] positions = {};
  int[] vertexLines = {};
  int[] corners = {};

  /** For each face, where its corners end. */
  int[] faceEnds = {};

  int[] faceLines = {};
  final Attribute normals = new Attribute();
  final Attribute texcoords = new Attribute();
  final List<Naming> namings = new ArrayList<>();
  final List<String> libraries = new ArrayList<>();
  final Skipped skipped = new Skipped();
  int triangles;
  int lines;

  /** Why scanning stopped, on the line after {@link #lines} line endings. */
  @Nullable String fault;

  // What came before this block.
  long lineBase;
  int vertexBase;
  int faceBase;
  int triangleBase;

  int faceStart(int face) {
    return face == 0 ? 0 : faceEnds[face - 1];
  }

  int triangleCount(int face) {
    return Math.max(0, faceEnds[face] - faceStart(face) - 2);
  }

  /** Returns the index that a reference stands for. It is negative if there is none. */
  static int resolve(int reference, int base) {
    return reference < DAMAGED ? reference - RELATIVE + base : reference;
  }
}
