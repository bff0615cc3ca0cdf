package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.step.Flight.firstIfNegative;
import static java.lang.Long.numberOfTrailingZeros;

import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.step.RayState;
import dev.boxwood.runtime.internal.step.Steps;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * Takes a batch through a scene in rounds. Each ray in flight goes on to its next instance, and
 * those that have come to copies of one mesh then go through it together.
 */
final class SceneWalk {
  /** New rays join until this many wait at instances. */
  private static final int ENOUGH = Flight.SIZE * 3 / 4;

  /** Stands for the mesh of an unused column. */
  private static final int NO_MESH = Integer.MAX_VALUE;

  private final Flight flight = new Flight(Flight.SIZE);
  private final MeshTracer meshes;

  /** The mesh that each ray waits at, as {@link Instances#meshNumber} gives it. */
  private final int[] meshNumbers = new int[Flight.SIZE];

  private final RayState inner = new RayState();

  SceneWalk(MeshTracer meshes) {
    this.meshes = meshes;
  }

  void trace(Search search, Instances scene, Sight sight, RayArray rays, SingleWalk single) {
    Tree tree = scene.tree;
    search.brief(flight);
    flight.clear();
    long flying = 0;
    for (int next = 0; next < rays.count || flying != 0; ) {
      Steps steps = search.steps(0);
      for (; flying != -1 && next < rays.count; next++) {
        RayState ray = flight.first(~flying);
        search.miss(next);
        rays.load(next, tree, ray);
        if (ray.aimAtBoxes(tree, ray.line[7])) {
          flight.start(Long.lowestOneBit(~flying));
          flying |= flying + 1;
        }
      }
      flying = reachInstances(steps, tree, sight);
      if (next == rays.count || Long.bitCount(flying) >= ENOUGH) {
        leaveInstances(steps, flying, enterByMesh(search, scene, rays, single, flying));
        flying = reachInstances(steps, tree, sight);
      }
    }
  }

  /** Takes box steps until each ray is done or at an instance that it sees. Returns the latter. */
  private long reachInstances(Steps steps, Tree tree, Sight sight) {
    boolean narrowed = sight.isNarrowed();
    long seen = 0;
    while (true) {
      flight.mindStacks(tree);
      steps.sort(flight);
      if (narrowed) {
        skipHidden(tree, sight, flight.atNodes | (flight.atLeaves & ~seen));
        steps.sort(flight);
        seen = flight.atLeaves;
      }
      if (flight.atNodes == 0) {
        return flight.atLeaves;
      }
      steps.boxes(tree, flight, flight.atNodes);
    }
  }

  private void skipHidden(Tree tree, Sight sight, long set) {
    for (; set != 0; set &= set - 1) {
      int ray = numberOfTrailingZeros(set);
      int index = flight.rays[ray].index;
      while (flight.reference(ray) != Flight.DONE && !sight.sees(flight.reference(ray), index)) {
        flight.pop(ray);
        flight.mindStacks(tree);
      }
    }
  }

  private void leaveInstances(Steps steps, long set, long hit) {
    for (; set != 0; set &= set - 1) {
      flight.pop(numberOfTrailingZeros(set));
    }
    if (flight.unordered) {
      flight.stop(hit);
    } else {
      steps.dropBeyond(flight, hit);
    }
  }

  /** Takes the waiting rays through their instances. Returns those ended or shortened. */
  private long enterByMesh(
      Search search, Instances scene, RayArray rays, SingleWalk single, long waiting) {
    for (long set = waiting; set != 0; set &= set - 1) {
      meshNumbers[numberOfTrailingZeros(set)] =
          meshNumber(scene, Instances.instance(reference(set)));
    }
    long hit = 0;
    while (waiting != 0) {
      int mesh = meshNumbers[numberOfTrailingZeros(waiting)];
      long alike = 0;
      for (long set = waiting; set != 0; set &= set - 1) {
        alike |= firstIfNegative(set, (meshNumbers[numberOfTrailingZeros(set)] ^ mesh) - 1);
      }
      waiting &= ~alike;
      if (mesh != NO_MESH && Long.bitCount(alike) >= RayTracer.MIN_BATCH) {
        hit |= enterTogether(search, scene, rays, alike);
        continue;
      }
      for (; alike != 0; alike &= alike - 1) {
        if (single.enter(search.steps(1), scene, rays, flight.first(alike), reference(alike))) {
          hit |= Long.lowestOneBit(alike);
        }
      }
    }
    return hit;
  }

  private static int meshNumber(Instances scene, int instance) {
    return instance < 0 ? NO_MESH : scene.meshNumber(instance);
  }

  private int reference(long set) {
    return flight.reference(numberOfTrailingZeros(set));
  }

  private long enterTogether(Search search, Instances scene, RayArray rays, long alike) {
    int count = 0;
    for (long set = alike; set != 0; set &= set - 1) {
      RayState ray = flight.first(set);
      int instance = Instances.instance(reference(set));
      rays.load(ray.index, scene.placement(instance), instance, inner);
      meshes.packet.set(count++, inner, ray.tMax);
    }
    long changed = meshes.trace(search, scene.placement(inner.instance).mesh, count);
    long hit = 0;
    for (int i = 0; i < count; i++, alike &= alike - 1) {
      flight.first(alike).shorten(meshes.packet.doubles[Packet.END + i]);
      hit |= firstIfNegative(alike, changed << (Flight.SIZE - 1 - i));
    }
    return hit;
  }
}
