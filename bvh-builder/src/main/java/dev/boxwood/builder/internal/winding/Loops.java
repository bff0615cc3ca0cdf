package dev.boxwood.builder.internal.winding;

import dev.boxwood.builder.internal.mesh.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chains the edges that are out of balance into loops. As many of them leave each vertex as reach
 * it, so none is left over.
 */
final class Loops {
  /** How many of the edges that leave a vertex are weighed against each other. */
  private static final int MOST_CHOICES = 8;

  private final Seams seams;
  private final List<int[]> loops = new ArrayList<>();

  // Directed edges, in a list for each welded vertex that they leave.
  private final IntList ends = new IntList();
  private final int[] heads;
  private final int[] links;

  // The path in hand, and each vertex's place on it plus one.
  private final int[] path;
  private final int[] places;

  private Loops(Seams seams, int[] balances) {
    this.seams = seams;
    IntList starts = new IntList();
    for (int edge = 0; edge < balances.length; edge++) {
      int half = seams.firstHalves[edge];
      for (int i = 0; i < Math.abs(balances[edge]); i++) {
        starts.add(balances[edge] > 0 ? seams.start(half) : seams.end(half));
        ends.add(balances[edge] > 0 ? seams.end(half) : seams.start(half));
      }
    }
    heads = new int[seams.mesh.vertexCount()];
    places = new int[heads.length];
    links = new int[starts.size()];
    path = new int[starts.size() + 1];
    Arrays.fill(heads, -1);
    for (int edge = 0; edge < links.length; edge++) {
      links[edge] = heads[starts.get(edge)];
      heads[starts.get(edge)] = edge;
    }
    for (int edge = 0; edge < links.length; edge++) {
      follow(starts.get(edge));
    }
  }

  /** Returns the vertices of each loop, in which none is repeated. */
  static List<int[]> of(Seams seams, int[] balances) {
    return new Loops(seams, balances).loops;
  }

  private void follow(int start) {
    int length = 1;
    path[0] = start;
    places[start] = 1;
    while (heads[path[length - 1]] >= 0) {
      int next = leave(path[length - 1], path[Math.max(0, length - 2)]);
      if (places[next] == 0) {
        path[length++] = next;
        places[next] = length;
      } else {
        loops.add(Arrays.copyOfRange(path, places[next] - 1, length));
        while (length > places[next]) {
          places[path[--length]] = 0;
        }
      }
    }
    places[start] = 0;
  }

  /** Takes the edge that turns back the most, which keeps the loop of a crack narrow. */
  private int leave(int vertex, int previous) {
    int before = -1;
    if (links[heads[vertex]] >= 0) {
      Vec here = Vec.vertex(seams.mesh, vertex);
      Vec back = Vec.vertex(seams.mesh, previous).minus(here);
      double best = Double.NEGATIVE_INFINITY;
      for (int i = 0, last = -1, edge = heads[vertex]; edge >= 0 && i < MOST_CHOICES; i++) {
        Vec way = Vec.vertex(seams.mesh, ends.get(edge)).minus(here);
        double turn = way.dot(back) / way.length();
        if (turn > best) {
          best = turn;
          before = last;
        }
        last = edge;
        edge = links[edge];
      }
    }
    int taken = before < 0 ? heads[vertex] : links[before];
    if (before < 0) {
      heads[vertex] = links[taken];
    } else {
      links[before] = links[taken];
    }
    return ends.get(taken);
  }
}
