package dev.boxwood.builder.internal.winding;

import dev.boxwood.builder.internal.mesh.DisjointSets;
import dev.boxwood.builder.internal.mesh.IntList;
import java.util.Arrays;

/**
 * Cuts a mesh along its seams into pieces, and finds those that repeat one face, in either winding
 * and however it was triangulated. The first of such pieces is the sheet that stands for them all.
 * Any other piece is a sheet of its own.
 */
final class Sheets {
  /** A piece is flat if its vector area is at least this part of its area. */
  private static final double FLAT = 0.8;

  final Seams seams;

  /** The piece of each triangle. */
  final int[] pieces;

  /** The sheet of each piece. */
  final int[] sheets;

  /** For each sheet, how many more of its pieces face its way than the other. */
  final int[] layers;

  Sheets(Seams seams) {
    this.seams = seams;
    int[] neighbours = seams.topology.neighbours;
    pieces = new int[neighbours.length / 3];
    DisjointSets joined = new DisjointSets(pieces.length);
    for (int half = 0; half < neighbours.length; half++) {
      if (neighbours[half] > half / 3 && !seams.isUse.get(half)) {
        joined.join(half / 3, neighbours[half]);
      }
    }
    int count = 0;
    for (int triangle = 0; triangle < pieces.length; triangle++) {
      int first = joined.find(triangle);
      pieces[triangle] = first == triangle ? count++ : pieces[first];
    }
    sheets = new int[count];
    layers = new int[count];
    Arrays.setAll(sheets, piece -> piece);
    Arrays.fill(layers, 1);
    stackRepeats();
  }

  int pieceOfUse(int use) {
    return pieces[seams.halves[use] / 3];
  }

  boolean isSheet(int piece) {
    return sheets[piece] == piece;
  }

  private void stackRepeats() {
    // A sum over its edges names a piece's outline, and changes sign with its winding.
    long[] outlines = new long[sheets.length];
    int[] surplus = new int[sheets.length];
    int[] uses = new int[seams.firstHalves.length];
    for (int edge : seams.edges) {
      uses[edge]++;
    }
    boolean[] crowded = new boolean[sheets.length];
    for (int use = 0; use < seams.halves.length; use++) {
      crowded[pieceOfUse(use)] |= uses[seams.edges[use]] > 2;
      outlines[pieceOfUse(use)] += seams.directions[use] * Numbering.mix(seams.edges[use]);
      surplus[pieceOfUse(use)]++;
    }
    boolean[] faces = findFaces(surplus, crowded);
    Numbering numbering = new Numbering(sheets.length);
    IntList firsts = new IntList();
    for (int piece = 0; piece < sheets.length; piece++) {
      if (faces[piece]) {
        int outline = numbering.of(Math.abs(outlines[piece]));
        if (outline == firsts.size()) {
          firsts.add(piece);
        } else {
          int sheet = firsts.get(outline);
          sheets[piece] = sheet;
          layers[sheet] += outlines[piece] == outlines[sheet] ? 1 : -1;
        }
      }
    }
  }

  /**
   * Finds the pieces with no inner vertex, which have two more edges than triangles. A bent one
   * that meets only one other may be half of a solid, and is left out.
   */
  private boolean[] findFaces(int[] surplus, boolean[] crowded) {
    for (int piece : pieces) {
      surplus[piece]--;
    }
    double[] sums = new double[4 * sheets.length];
    for (int triangle = 0; triangle < pieces.length; triangle++) {
      if (surplus[pieces[triangle]] == 2) {
        Vec area = Vec.area(seams.mesh, triangle);
        int at = 4 * pieces[triangle];
        sums[at] += area.x();
        sums[at + 1] += area.y();
        sums[at + 2] += area.z();
        sums[at + 3] += area.length();
      }
    }
    boolean[] faces = new boolean[sheets.length];
    for (int piece = 0, at = 0; piece < faces.length; piece++, at += 4) {
      double flat = new Vec(sums[at], sums[at + 1], sums[at + 2]).length();
      faces[piece] = surplus[piece] == 2 && (crowded[piece] || flat >= FLAT * sums[at + 3]);
    }
    return faces;
  }
}
