package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.BuildOptions.Distance;
import dev.boxwood.builder.internal.tree.BottomUp;
import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Parallel locally-ordered clustering (Meister and Bittner, 2018). Each cluster looks for its
 * nearest within a short way along the Morton curve. Two that choose each other start a group, and
 * fill it up with the nearest that are still free.
 */
public final class Nearest {
  private static final int RADIUS = 8;
  private static final int SPAN = 2048;

  private final BottomUp loop;
  private final int groupSize;
  private final Distance distance;
  private final Node[] clusters;

  /** Three coordinates for each cluster, if the distance is one between points. */
  private final float[] points;

  private Nearest(Pairs pairs, BottomUp loop, int groupSize, Distance distance, Node[] clusters) {
    this.loop = loop;
    this.groupSize = groupSize;
    this.distance = distance;
    this.clusters = clusters;
    points = new float[distance == Distance.AREA ? 0 : 3 * clusters.length];
    for (int at = 0; at < points.length; at++) {
      Node cluster = clusters[at / 3];
      points[at] =
          distance == Distance.CENTER
              ? cluster.center(at % 3)
              : pairs.mesh.positions[pairs.corner(cluster.firstTriangle(), 0) + at % 3];
    }
  }

  public static Node build(Job job, int groupSize, Distance distance) {
    Range all = job.triangles();
    Morton.sortFinely(all);
    BottomUp loop = new BottomUp(job, groupSize);
    return loop.build(
        all, clusters -> new Nearest(job.pairs(), loop, groupSize, distance, clusters).round());
  }

  private Node[] round() {
    int[] nearest = new int[clusters.length];
    Parallel.forBlocks(
        clusters.length,
        SPAN,
        (span, begin, end) -> {
          for (int i = begin; i < end; i++) {
            nearest[i] = nearestTo(i);
          }
        });
    boolean[] taken = new boolean[clusters.length];
    Node[] groups = new Node[clusters.length];
    for (int i = 0; i < clusters.length; i++) {
      int other = nearest[i];
      if (other > i && nearest[other] == i && !taken[i] && !taken[other]) {
        Pool.checkStopped();
        groups[i] = loop.join(gather(i, other, taken));
      }
    }
    int count = 0;
    for (int i = 0; i < clusters.length; i++) {
      if (groups[i] != null || !taken[i]) {
        groups[count++] = taken[i] ? groups[i] : clusters[i];
      }
    }
    return Arrays.copyOf(groups, count);
  }

  private int nearestTo(int cluster) {
    int best = -1;
    double least = Double.POSITIVE_INFINITY;
    int last = Math.min(clusters.length - 1, cluster + RADIUS);
    for (int other = Math.max(0, cluster - RADIUS); other <= last; other++) {
      double apart = between(cluster, other);
      // A tie-break that both sides agree on, so that a regular grid pairs up in one round.
      boolean nearer = apart < least || (apart == least && (other ^ cluster) < (best ^ cluster));
      if (nearer && other != cluster) {
        least = apart;
        best = other;
      }
    }
    return best;
  }

  private List<Node> gather(int first, int second, boolean[] taken) {
    taken[first] = true;
    taken[second] = true;
    if (groupSize == 2) {
      return List.of(clusters[first], clusters[second]);
    }
    long reach = (long) RADIUS + groupSize;
    List<Integer> free = new ArrayList<>();
    for (int i = (int) Math.max(0, first - reach);
        i < clusters.length && i <= second + reach;
        i++) {
      if (!taken[i]) {
        free.add(i);
      }
    }
    free.sort(Comparator.comparingDouble(i -> between(first, i) + between(second, i)));
    List<Node> group = new ArrayList<>(List.of(clusters[first], clusters[second]));
    for (int i : free.subList(0, Math.min(free.size(), groupSize - 2))) {
      taken[i] = true;
      group.add(clusters[i]);
    }
    return group;
  }

  private double between(int first, int second) {
    if (distance == Distance.AREA) {
      return clusters[first].areaWith(clusters[second]);
    }
    double x = points[3 * first] - points[3 * second];
    double y = points[3 * first + 1] - points[3 * second + 1];
    double z = points[3 * first + 2] - points[3 * second + 2];
    return x * x + y * y + z * z;
  }
}
