package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.tree.Tree;

/** Does the work in doubles for the rays of a packet: aims them, and decides their candidates. */
sealed interface Decider permits ScalarDecider, VectorDecider {
  /** Aims a set of rays. Returns those that it takes on and that can hit anything. */
  long aim(Tree tree, long set);

  /** Makes sure that the states of a set of those rays are set. */
  void fillStates(long set);

  /** Tests the slots that a step left to a set of rays. Returns those ended or shortened. */
  long decide(Search search, BakedMesh mesh, long set);
}
