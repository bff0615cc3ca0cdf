package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Catalog;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.MeshSummary;
import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.tree.Tree;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** What a file says of each triangle beside its corners. Every read is checked by the segment. */
public final class Attributes {
  private final Tree tree;
  private final Gate gate;
  private final MemorySegment segment;
  final Table faces;
  private final Table parts;
  private final Table normals;
  private final Table normalIndices;
  private final Table texcoords;
  private final Table texcoordIndices;
  private final Table vertexIndices;
  private final Table catalog;
  private volatile @Nullable Names names;

  Attributes(Tree tree, Gate gate, Header header, MemorySegment segment) {
    this.tree = tree;
    this.gate = gate;
    this.segment = segment;
    faces = Table.find(header, BvhFile.FACES_FIELD_NUMBER);
    parts = Table.find(header, BvhFile.PARTS_FIELD_NUMBER);
    normals = Table.find(header, BvhFile.NORMALS_FIELD_NUMBER);
    normalIndices = Table.find(header, BvhFile.NORMAL_INDICES_FIELD_NUMBER);
    texcoords = Table.find(header, BvhFile.TEXCOORDS_FIELD_NUMBER);
    texcoordIndices = Table.find(header, BvhFile.TEXCOORD_INDICES_FIELD_NUMBER);
    vertexIndices = Table.find(header, BvhFile.VERTEX_INDICES_FIELD_NUMBER);
    catalog = Table.find(header, BvhFile.CATALOG_FIELD_NUMBER);
  }

  /** Parses the catalog on first use, so that an unchecked open need not. */
  public Names names() {
    Names known = names;
    if (known == null) {
      try {
        byte[] bytes =
            segment.asSlice(catalog.offset(), catalog.bytes()).toArray(ValueLayout.JAVA_BYTE);
        known = bytes.length == 0 ? Names.NONE : Names.of(Catalog.parseFrom(bytes));
      } catch (IOException e) {
        throw tree.damaged("the names and materials cannot be parsed");
      } finally {
        Reference.reachabilityFence(gate);
      }
      names = known;
    }
    return known;
  }

  int word(Table table, long index) {
    if (index < 0 || index >= table.words()) {
      throw tree.damaged("an index points outside its table");
    }
    try {
      return segment.get(Tree.INT, table.positionOfWord(index));
    } finally {
      Reference.reachabilityFence(gate);
    }
  }

  /** Copies a section that fits an array. */
  int[] words(Table table) {
    int[] words = new int[(int) table.words()];
    int chunk = (1 << table.chunkShift()) / Integer.BYTES;
    try {
      for (int at = 0; at < words.length; at += chunk) {
        int count = Math.min(chunk, words.length - at);
        MemorySegment.copy(segment, Tree.INT, table.positionOfWord(at), words, at, count);
      }
    } finally {
      Reference.reachabilityFence(gate);
    }
    return words;
  }

  public boolean hasNormals() {
    return normalIndices.bytes() > 0;
  }

  public boolean hasTexcoords() {
    return texcoordIndices.bytes() > 0;
  }

  public boolean hasVertexIndices() {
    return vertexIndices.bytes() > 0;
  }

  public int vertex(int triangle, int corner) {
    return word(vertexIndices, 3L * triangle + corner);
  }

  /** Returns a triangle's index among the names of one kind, or -1. */
  public int part(int triangle, Names.Kind kind) {
    return parts.words() < FileLayout.PART_WORDS
        ? -1
        : partOfRun(run(parts, FileLayout.PART_WORDS, triangle), kind);
  }

  /** Returns the word at which a triangle's run starts, in a table of runs of so many words. */
  long run(Table runs, int width, int triangle) {
    long low = 0;
    long high = runs.words() / width;
    while (high - low > 1) {
      long middle = (low + high) >>> 1;
      if (word(runs, middle * width) <= triangle) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low * width;
  }

  private int partOfRun(long run, Names.Kind kind) {
    int index = word(parts, run + kind.word);
    if (index < -1 || index >= names().of(kind).size()) {
      throw tree.damaged("a triangle refers to a name that is not there");
    }
    return index;
  }

  /** Writes the normal at u, v. Returns false unless all three corners have one. */
  public boolean normal(int triangle, double u, double v, double[] out) {
    return blend(normals, normalIndices, 3, triangle, u, v, out);
  }

  /** Writes the texture coordinates at u, v. Returns false unless all three corners have them. */
  public boolean texcoord(int triangle, double u, double v, double[] out) {
    return blend(texcoords, texcoordIndices, 2, triangle, u, v, out);
  }

  private boolean blend(
      Table values, Table indices, int width, int triangle, double u, double v, double[] out) {
    out[0] = out[1] = out[2] = 0;
    for (int corner = 0; corner < 3; corner++) {
      long index = indices.bytes() == 0 ? -1 : word(indices, 3L * triangle + corner);
      if (index == -1) {
        out[0] = out[1] = out[2] = 0;
        return false;
      }
      double x = value(values, width * index);
      double y = value(values, width * index + 1);
      double z = width == 3 ? value(values, width * index + 2) : 0;
      double weight = corner == 0 ? 1 - u - v : corner == 1 ? u : v;
      if (width == 3) {
        // Exporters write normals of any length; a longer one must not weigh more.
        weight /= Math.sqrt(x * x + y * y + z * z);
      }
      out[0] += weight * x;
      out[1] += weight * y;
      out[2] += weight * z;
    }
    return true;
  }

  private double value(Table table, long index) {
    return Float.intBitsToFloat(word(table, index));
  }

  /** Throws unless every index is in range. */
  void audit(MeshSummary mesh) {
    long corners = 3L * mesh.getTriangles();
    auditIndices(faces, mesh.getTriangles(), 0, mesh.getFaces());
    auditIndices(normalIndices, corners, -1, normals.words() / 3);
    auditIndices(texcoordIndices, corners, -1, texcoords.words() / 2);
    auditIndices(vertexIndices, corners, 0, mesh.getVertices());
    auditRuns(parts, FileLayout.PART_WORDS, "parts");
    for (long run = 0; run < parts.words(); run += FileLayout.PART_WORDS) {
      for (Names.Kind kind : Names.Kind.values()) {
        partOfRun(run, kind);
      }
    }
  }

  void auditRuns(Table runs, int width, String name) {
    int previous = -1;
    for (long run = 0; run < runs.words(); run += width) {
      int first = word(runs, run);
      if (first <= previous || (run == 0 && first != 0)) {
        throw tree.damaged("the " + name + " are out of order");
      }
      previous = first;
    }
  }

  private void auditIndices(Table table, long count, int least, long limit) {
    for (long i = 0; table.bytes() > 0 && i < count; i++) {
      int index = word(table, i);
      if (index < least || index >= limit) {
        throw tree.damaged("an attribute has the index " + index + " of " + limit);
      }
    }
  }
}
