package dev.boxwood.builder.internal.winding;

import dev.boxwood.builder.internal.mesh.DisjointSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Decides how often each triangle counts in the winding number, so that flipped faces, repeated
 * ones and inner walls do no harm. What is consistent stays as it is, and so does what would stay
 * wide open: there the source's own winding is the best guess.
 */
final class Repair {
  /** Only so many of the largest patches are asked whether they surround another. */
  private static final int MOST_SHELLS = 256;

  /** The part of the length of its open edges that a repaired body may keep. */
  private static final double LEFT_OPEN = 0.25;

  private final Sheets sheets;
  private final Seams seams;
  private final Patches patches;

  /** Joins the patches that meet at an edge. */
  private final DisjointSets bodies;

  Repair(Sheets sheets) {
    this.sheets = sheets;
    seams = sheets.seams;
    patches = new Patches(sheets);
    bodies = joinAtBorders();
    List<Patch> undecided = new ArrayList<>();
    boolean[] cancelled = findCancelled();
    int[] balances = seams.balances(_ -> 1);
    for (int i = 0; i < cancelled.length; i++) {
      Patch patch = patches.all.get(i);
      if (cancelled[i] || (patch.layers != 0 && patch.uniform && fits(patch, balances))) {
        patch.weight = patch.layers;
      } else if (patch.isDecided() || !patch.encloses()) {
        patch.weight = patch.vote < 0 ? -1 : 1;
      } else {
        undecided.add(patch);
      }
    }
    if (!undecided.isEmpty()) {
      turnOutward(undecided);
    }
    settleWalls();
    undoWhatClosesLittle(balances);
  }

  int weight(int triangle) {
    int piece = sheets.pieces[triangle];
    int sheet = sheets.sheets[piece];
    if (patches.turns[sheet] == 0 || patches.all.get(patches.numbers[sheet]).asWritten) {
      return 1;
    }
    int weight = patches.turns[sheet] * patches.all.get(patches.numbers[sheet]).weight;
    return weight == sheets.layers[sheet] ? 1 : piece == sheet ? weight : 0;
  }

  /** Whether a patch has a border, and others close all of it. */
  private boolean fits(Patch patch, int[] balances) {
    boolean fits = patch.border.size() > 0;
    for (int i = 0; i < patch.border.size(); i++) {
      fits &= balances[seams.edges[patch.border.get(i)]] == 0;
    }
    return fits;
  }

  /**
   * Finds the two-sided patches that are no solid's skin, and whose windings may go on cancelling:
   * walls between solids, and leaves or signs beside them.
   */
  private boolean[] findCancelled() {
    int count = patches.all.size();
    Vec[] vectorAreas = new Vec[count];
    Arrays.fill(vectorAreas, Vec.ZERO);
    double[] areas = new double[count];
    for (int i = 0; i < count; i++) {
      Patch patch = patches.all.get(i);
      if (!patch.isTwoSided()) {
        int body = bodies.find(i);
        vectorAreas[body] = vectorAreas[body].plus(patch.vectorArea, patch.vote < 0 ? -1 : 1);
        areas[body] += patch.area;
      }
    }
    boolean hasSolids = false;
    for (int body = 0; body < count; body++) {
      hasSolids |= Patch.encloses(vectorAreas[body], areas[body]);
    }
    boolean[] cancelled = new boolean[count];
    for (int i = 0; i < count; i++) {
      Patch patch = patches.all.get(i);
      int body = bodies.find(i);
      boolean inSolid =
          Patch.encloses(vectorAreas[body], areas[body]) && areas[body] > patch.area / 2;
      cancelled[i] =
          patch.isTwoSided() && (patch.encloses() ? inSolid && !isClosed(patch) : hasSolids);
    }
    return cancelled;
  }

  /** Whether a patch's border, if it has one, is only where it touches others. */
  private boolean isClosed(Patch patch) {
    long outline = 0;
    for (int i = 0; i < patch.border.size(); i++) {
      int use = patch.border.get(i);
      outline += patches.direction(use) * Numbering.mix(seams.edges[use]);
    }
    return outline == 0;
  }

  private DisjointSets joinAtBorders() {
    DisjointSets joined = new DisjointSets(patches.all.size());
    int[] earlier = new int[patches.crowds.length];
    for (int i = 0; i < patches.all.size(); i++) {
      Patch patch = patches.all.get(i);
      for (int j = 0; j < patch.border.size(); j++) {
        int edge = seams.edges[patch.border.get(j)];
        joined.join(i, earlier[edge] == 0 ? i : earlier[edge] - 1);
        earlier[edge] = i + 1;
      }
    }
    return joined;
  }

  /**
   * Turns the shells whose faces name no front outward, or inward where they lie in a solid. In a
   * mesh that is inside out as a whole, they are too.
   */
  private void turnOutward(List<Patch> undecided) {
    double lead = 0;
    for (Patch patch : patches.all) {
      lead += patch.weight == 0 ? Math.abs(patch.volume()) : patch.weight * patch.volume();
    }
    int outward = lead < 0 ? -1 : 1;
    Comparator<Patch> largestFirst = Comparator.comparingDouble(p -> -Math.abs(p.volume()));
    List<Patch> shells =
        patches.all.stream()
            .filter(Patch::encloses)
            .sorted(largestFirst)
            .limit(MOST_SHELLS)
            .toList();
    undecided.sort(largestFirst);
    for (Patch patch : undecided) {
      int depth = 0;
      for (Patch shell : shells) {
        // A two-sided shell in a one-sided solid is a cavity and what fills it.
        if (shell.surrounds(patch) && (shell.isTwoSided() || !patch.isTwoSided())) {
          depth += shell.volume() < 0 ? -shell.weight : shell.weight;
        }
      }
      patch.weight = (patch.volume() < 0 ? -1 : 1) * (outward * depth > 0 ? -outward : outward);
    }
  }

  /**
   * Drops, turns or restores each patch that is framed by others, if that closes its whole border.
   * The smallest go first, as a wall is smaller than the rooms on its sides.
   */
  private void settleWalls() {
    int[] balances = seams.balances(this::weight);
    List<Patch> framed = new ArrayList<>();
    double[] areas = new double[patches.all.size()];
    for (int i = 0; i < areas.length; i++) {
      areas[bodies.find(i)] += patches.all.get(i).area;
    }
    for (int i = 0; i < areas.length; i++) {
      Patch patch = patches.all.get(i);
      if (patch.border.size() > 0 && patch.area < areas[bodies.find(i)] / 2) {
        framed.add(patch);
      }
    }
    framed.sort(Comparator.comparingDouble(patch -> patch.area));
    for (Patch patch : framed) {
      int first = patch.border.get(0);
      int surplus = patches.direction(first) * balances[seams.edges[first]];
      boolean closes = surplus != 0 && Math.abs(patch.weight - surplus) <= 1;
      for (int i = 0; closes && i < patch.border.size(); i++) {
        int use = patch.border.get(i);
        int edge = seams.edges[use];
        closes = patches.crowds[edge] > 2 && patches.direction(use) * balances[edge] == surplus;
      }
      if (closes) {
        patch.weight -= surplus;
        patch.isWall = true;
        for (int i = 0; i < patch.border.size(); i++) {
          balances[seams.edges[patch.border.get(i)]] = 0;
        }
      }
    }
  }

  /**
   * Keeps the repair of a body only if it gives it a front, or closes most of its open edges. What
   * is an inner wall is sure only if it closes them all.
   */
  private void undoWhatClosesLittle(int[] before) {
    int count = patches.all.size();
    double[] fronted = new double[count];
    double[] allowed = new double[count];
    Arrays.fill(allowed, LEFT_OPEN);
    for (int i = 0; i < count; i++) {
      Patch patch = patches.all.get(i);
      fronted[bodies.find(i)] += Math.abs(patch.weight) * (2 * patch.twoSidedArea - patch.area);
      if (patch.isWall) {
        allowed[bodies.find(i)] = 0;
      }
    }
    int[] after = seams.balances(this::weight);
    double[] excess = new double[count];
    for (int edge = 0; edge < before.length; edge++) {
      int sheet = sheets.sheets[sheets.pieces[seams.firstHalves[edge] / 3]];
      int body = bodies.find(patches.numbers[sheet]);
      excess[body] +=
          seams.length(edge) * (Math.abs(after[edge]) - allowed[body] * Math.abs(before[edge]));
    }
    for (int i = 0; i < count; i++) {
      patches.all.get(i).asWritten = excess[bodies.find(i)] > 0 && fronted[bodies.find(i)] <= 0;
    }
  }
}
