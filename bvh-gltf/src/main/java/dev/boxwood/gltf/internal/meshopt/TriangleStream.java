package dev.boxwood.gltf.internal.meshopt;

import static dev.boxwood.gltf.internal.meshopt.Meshopt.DAMAGED;
import static dev.boxwood.gltf.internal.meshopt.MeshoptException.require;

import java.nio.ByteBuffer;

/** Triangles as a byte each, which mostly names a recent edge and a new or a recent vertex. */
final class TriangleStream {
  private static final int RECENT = 16;

  /** As half of a code: no recent edge, or a vertex that is spelled out. */
  private static final int EXPLICIT = 0xf;

  private static final int BEFORE_LAST = 0xd;
  private static final int AFTER_LAST = 0xe;

  private final ByteBuffer data;
  private final byte[] codes;
  private final byte[] table;
  private final int[] edgeStarts = new int[RECENT];
  private final int[] edgeEnds = new int[RECENT];
  private final int[] vertices = new int[RECENT];
  private int edgeCount;
  private int vertexCount;

  /** The lowest vertex that has not been used, and the last that was spelled out. */
  private int next;

  private int last;

  // The current triangle.
  private int a;
  private int b;
  private int c;

  TriangleStream(ByteBuffer in, int indices) throws MeshoptException {
    require(indices % 3 == 0, "counts " + indices + " indices, which are not three a triangle");
    require(in.get() == (byte) 0xe1, DAMAGED);
    table = Meshopt.cutTail(in, 16);
    codes = new byte[indices / 3];
    data = in.get(codes);
  }

  void decode(ByteBuffer out, int stride) throws MeshoptException {
    for (byte code : codes) {
      int high = (code >> 4) & 0xf;
      if (high == EXPLICIT) {
        threeVertices(code & 0xf);
      } else {
        edgeAndVertex(high, code & 0xf);
      }
      pushEdge(c, b);
      pushEdge(a, c);
      Meshopt.putIndex(out, stride, a);
      Meshopt.putIndex(out, stride, b);
      Meshopt.putIndex(out, stride, c);
    }
  }

  private void edgeAndVertex(int edge, int vertex) throws MeshoptException {
    a = edgeStarts[recent(edgeCount, edge)];
    b = edgeEnds[recent(edgeCount, edge)];
    if (vertex > 0 && vertex < BEFORE_LAST) {
      c = vertices[recent(vertexCount, vertex)];
      return;
    }
    c =
        switch (vertex) {
          case 0 -> next++;
          case BEFORE_LAST -> --last;
          case AFTER_LAST -> ++last;
          default -> spelled();
        };
    pushVertex(c);
  }

  private void threeVertices(int code) throws MeshoptException {
    boolean inTable = code < 0xe;
    int pair = (inTable ? table[code] : data.get()) & 0xff;
    if (!inTable && pair == 0) {
      next = 0;
    }
    a = code == EXPLICIT ? spelled() : next++;
    b = vertex(pair >> 4);
    c = vertex(pair & 0xf);
    pushVertex(a);
    pushIfNew(b, pair >> 4);
    pushIfNew(c, pair & 0xf);
    pushEdge(b, a);
  }

  private int vertex(int code) throws MeshoptException {
    return code == 0
        ? next++
        : code == EXPLICIT ? spelled() : vertices[recent(vertexCount, code - 1)];
  }

  private int spelled() {
    last += Meshopt.unzigzag(Meshopt.varint(data));
    return last;
  }

  private void pushIfNew(int vertex, int code) {
    if (code == 0 || code == EXPLICIT) {
      pushVertex(vertex);
    }
  }

  private void pushVertex(int vertex) {
    vertices[vertexCount++ % RECENT] = vertex;
  }

  private void pushEdge(int start, int end) {
    edgeStarts[edgeCount % RECENT] = start;
    edgeEnds[edgeCount++ % RECENT] = end;
  }

  /** Returns the place of the entry that was pushed so many before the newest. */
  private static int recent(int pushed, int age) throws MeshoptException {
    require(age < pushed, DAMAGED);
    return (pushed - 1 - age) % RECENT;
  }
}
