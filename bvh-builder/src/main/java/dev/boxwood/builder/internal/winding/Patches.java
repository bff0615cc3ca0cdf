package dev.boxwood.builder.internal.winding;

import dev.boxwood.builder.internal.mesh.DisjointSets;
import java.util.ArrayList;
import java.util.List;

/** Joins sheets into patches, wherever exactly two meet at an edge. */
final class Patches {
  final List<Patch> all = new ArrayList<>();

  // For each sheet: its place among the patches, and 1 if it faces the patch's way or else -1.
  final int[] numbers;
  final byte[] turns;

  /** For each edge, how many sheets use it. */
  final int[] crowds;

  private final Sheets sheets;
  private final Seams seams;

  Patches(Sheets sheets) {
    this.sheets = sheets;
    seams = sheets.seams;
    numbers = new int[sheets.sheets.length];
    turns = new byte[numbers.length];
    crowds = new int[seams.firstHalves.length];
    for (int use = 0; use < seams.halves.length; use++) {
      crowds[seams.edges[use]] += sheets.isSheet(sheets.pieceOfUse(use)) ? 1 : 0;
    }
    gather(joinSides());
    for (int use = 0; use < seams.halves.length; use++) {
      int piece = sheets.pieceOfUse(use);
      if (sheets.isSheet(piece) && crowds[seams.edges[use]] != 2) {
        all.get(numbers[piece]).border.add(use);
      }
    }
  }

  /** Returns 1 if the patch that a use belongs to runs with its edge, or else -1. */
  int direction(int use) {
    return turns[sheets.pieceOfUse(use)] * seams.directions[use];
  }

  /** Joins the sides of sheets that continue each other: 2s is a front, and 2s + 1 a back. */
  private DisjointSets joinSides() {
    DisjointSets sides = new DisjointSets(2 * numbers.length);
    int[] earlier = new int[crowds.length];
    for (int use = 0; use < seams.halves.length; use++) {
      int edge = seams.edges[use];
      if (crowds[edge] != 2 || !sheets.isSheet(sheets.pieceOfUse(use))) {
        continue;
      }
      int other = earlier[edge] - 1;
      earlier[edge] = use + 1;
      if (other >= 0) {
        int front = 2 * sheets.pieceOfUse(use);
        int next = 2 * sheets.pieceOfUse(other);
        next += seams.directions[use] == seams.directions[other] ? 1 : 0;
        // A one-sided band stays cut where it would close.
        if (sides.find(front) != sides.find(next ^ 1)) {
          sides.join(front, next);
          sides.join(front ^ 1, next ^ 1);
        }
      }
    }
    return sides;
  }

  private void gather(DisjointSets sides) {
    for (int triangle = 0; triangle < sheets.pieces.length; triangle++) {
      int sheet = sheets.pieces[triangle];
      if (!sheets.isSheet(sheet) || seams.topology.leftOut.get(triangle)) {
        continue;
      }
      if (turns[sheet] == 0) {
        int first = sides.find(2 * sheet);
        turns[sheet] = (byte) (first % 2 == 0 ? 1 : -1);
        numbers[sheet] = first / 2 == sheet ? all.size() : numbers[first / 2];
        if (first / 2 == sheet) {
          all.add(new Patch(sheets.layers[sheet], Vec.corner(seams.mesh, triangle, 0)));
        }
      }
      all.get(numbers[sheet]).add(seams.mesh, triangle, turns[sheet], sheets.layers[sheet]);
    }
  }
}
