package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.ray.Packet.firstIfNegative;
import static java.lang.Long.numberOfTrailingZeros;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.scene.Instances;

/**
 * Takes a batch through a scene in rounds. Each ray in flight goes on to its next instance, and
 * those that have come to copies of one mesh then go through it as a packet.
 */
final class SceneWalk {
  /** New rays join until this many wait at instances. */
  private static final int ENOUGH = Packet.SIZE * 3 / 4;

  private final Instances scene;
  private final Search search;
  private final SingleWalk single;
  private final PacketTracer packets;
  private final RayState[] states = new RayState[Packet.SIZE];
  private final double[] line = new double[6];

  /** The mesh that each ray waits at, as {@link Instances#meshNumber} gives it. */
  private final int[] meshes = new int[Packet.SIZE];

  SceneWalk(Instances scene, Search search, SingleWalk single, PacketTracer packets) {
    this.scene = scene;
    this.search = search;
    this.single = single;
    this.packets = packets;
    for (int i = 0; i < states.length; i++) {
      states[i] = new RayState(scene.tree.stackSize());
    }
  }

  void trace(RayArray rays) {
    long flying = 0;
    for (int next = 0; next < rays.count || flying != 0; ) {
      for (; flying != -1 && next < rays.count; next++) {
        RayState ray = first(~flying);
        search.miss(next);
        if (rays.aim(next, scene.tree, ray)) {
          ray.start(search.goal == Search.Goal.ANY);
          flying |= flying + 1;
        }
      }
      flying = reachInstances(flying);
      if (next == rays.count || Long.bitCount(flying) >= ENOUGH) {
        enterByMesh(rays, flying);
        flying = reachInstances(flying);
      }
    }
  }

  private RayState first(long set) {
    return states[numberOfTrailingZeros(set)];
  }

  /** Takes box steps until no ray of a set is at a node. Returns those that are not done. */
  private long reachInstances(long rays) {
    long atNodes = 0;
    for (long set = rays; set != 0; set &= set - 1) {
      atNodes |= firstIfNegative(set, ~first(set).reference);
      rays &= ~firstIfNegative(set, first(set).top);
    }
    while (atNodes != 0) {
      Kernel.STEPS.boxes(scene.tree, first(atNodes), states, atNodes & (atNodes - 1));
      for (long set = atNodes; set != 0; set &= set - 1) {
        RayState ray = first(set);
        atNodes &= ~firstIfNegative(set, ray.pop(ray.top));
        rays &= ~firstIfNegative(set, ray.top);
      }
    }
    return rays;
  }

  private void enterByMesh(RayArray rays, long waiting) {
    for (long set = waiting; set != 0; set &= set - 1) {
      meshes[numberOfTrailingZeros(set)] = scene.meshNumber(first(set).reference);
    }
    while (waiting != 0) {
      int mesh = meshes[numberOfTrailingZeros(waiting)];
      long alike = 0;
      for (long set = waiting; set != 0; set &= set - 1) {
        alike |= firstIfNegative(set, (meshes[numberOfTrailingZeros(set)] ^ mesh) - 1);
      }
      waiting &= ~alike;
      if (mesh != Instances.NO_MESH && Long.bitCount(alike) >= PacketTracer.MIN_RAYS) {
        alike = enterTogether(rays, alike);
      }
      for (; alike != 0; alike &= alike - 1) {
        single.enter(scene, rays, first(alike));
      }
    }
  }

  /** Takes rays through copies of one mesh. Returns those that a packet cannot hold. */
  private long enterTogether(RayArray rays, long alike) {
    Packet packet = packets.packet;
    int count = 0;
    for (long set = alike; set != 0; set &= set - 1) {
      RayState ray = first(set);
      int instance = Instances.instance(ray.reference);
      rays.store(ray.index, scene.placement(instance), line);
      packet.set(count++, line, ray, instance);
    }
    BakedMesh mesh = scene.placement(packet.instances[0]).mesh;
    long untraced = packets.trace(mesh, count);
    long left = 0;
    for (int i = 0; i < count; i++, alike &= alike - 1) {
      RayState ray = first(alike);
      if ((untraced >>> i & 1) == 0) {
        ray.leaveInstance(packet.doubles[Packet.T_MAX + i], search.isSettled(ray.index));
      } else {
        left |= Long.lowestOneBit(alike);
      }
    }
    return left;
  }
}
