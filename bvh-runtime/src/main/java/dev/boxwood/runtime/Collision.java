package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.collision.PairSearch;
import dev.boxwood.runtime.internal.collision.PairWalk;
import dev.boxwood.runtime.internal.collision.Party;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Compares the surfaces of two meshes or scenes. To place a mesh, put it in a {@link Scene}. Each
 * side is what its query sees, by its layers, its ignored instance and its mask at the time of the
 * call. It belongs to the thread of those queries, throws as they do, and allocates nothing once
 * warm.
 *
 * <p>Faces touch if they share a point, to within the rounding of the stored corners. A mesh that
 * lies wholly inside another does not touch it; {@link Query#contains} finds that.
 *
 * <p>Both sides may be one scene, and even one query. An instance then does not meet itself, and
 * with one mask on both sides, two instances meet only once.
 */
public final class Collision {
  private final Query first;
  private final Query second;
  private final Party firstParty;
  private final Party secondParty;
  private final PairSearch search;
  private final PairWalk walk;
  private final Hit firstShown = new Hit();
  private final Hit secondShown = new Hit();
  private final Runnable show = this::show;
  private @Nullable BiConsumer<Hit, Hit> visitor;

  /** Takes the two sides. Keep it: it holds the working memory, and follows their commits. */
  public Collision(Query first, Query second) {
    this.first = first;
    this.second = second;
    firstParty = new Party(first.geometry, first.worker.sight, first.worker.callbacks);
    secondParty = new Party(second.geometry, second.worker.sight, second.worker.callbacks);
    search = new PairSearch(firstParty, secondParty);
    walk = new PairWalk(firstParty, secondParty, search);
  }

  /** Returns whether any two faces touch. */
  public boolean touches() {
    run(0, null);
    return firstParty.found.isHit(0);
  }

  /**
   * Visits each pair of faces that cross or touch, once and in no set order.
   *
   * @param visitor gets a point that they share, as a hit on each side, valid during that call only
   */
  public void forEachPair(BiConsumer<Hit, Hit> visitor) {
    run(0, Objects.requireNonNull(visitor));
  }

  /**
   * Returns the least distance between the surfaces, which is also each hit's {@link Hit#t}. Where
   * they touch it is 0, at any point that they share. If a side has nothing, it is infinite, and
   * the hits become misses.
   *
   * @param onFirst receives the first side's nearest point
   * @param onSecond receives the second's
   */
  public double distance(Hit onFirst, Hit onSecond) {
    return distance(Double.POSITIVE_INFINITY, onFirst, onSecond);
  }

  /** As {@link #distance(Hit, Hit)}, but infinite, and much sooner, beyond a greatest distance. */
  public double distance(double maxDistance, Hit onFirst, Hit onSecond) {
    run(maxDistance, null);
    write(onFirst, onSecond);
    return onFirst.t();
  }

  private void run(double maxDistance, @Nullable BiConsumer<Hit, Hit> visitor) {
    Gate.Pass pass = first.worker.pass;
    pass.enter();
    try {
      if (second.equals(first)) {
        search(maxDistance, visitor);
        return;
      }
      second.worker.pass.enter();
      try {
        search(maxDistance, visitor);
      } finally {
        second.worker.pass.leave();
      }
    } finally {
      pass.leave();
    }
  }

  private void search(double maxDistance, @Nullable BiConsumer<Hit, Hit> visitor) {
    firstParty.found.version = first.geometry.version;
    secondParty.found.version = second.geometry.version;
    this.visitor = visitor;
    try {
      search.start(maxDistance, visitor == null ? null : show);
      walk.run(Objects.equals(first.worker.callbacks.mask, second.worker.callbacks.mask));
    } finally {
      this.visitor = null;
    }
  }

  private void show() {
    write(firstShown, secondShown);
    Objects.requireNonNull(visitor).accept(firstShown, secondShown);
  }

  private void write(Hit onFirst, Hit onSecond) {
    onFirst.take(first.geometry, firstParty.found, 0);
    onSecond.take(second.geometry, secondParty.found, 0);
  }
}
