package dev.boxwood.gltf.internal.scene;

import dev.boxwood.gltf.internal.file.Extensions;
import dev.boxwood.gltf.internal.file.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** An asset's trees of nodes. Walks keep their own stack, since a tree may be very deep. */
final class Nodes {
  private static final int NO_PARENT = -1;

  final Json json;

  private final Json root;
  private final int[][] children;
  private final int[] parents;
  private final Affine[] worlds;
  private final BitSet hidden = new BitSet();

  Nodes(Json root) {
    this.root = root;
    json = root.get("nodes");
    children = new int[json.size()][];
    parents = new int[json.size()];
    worlds = new Affine[json.size()];
    Arrays.fill(parents, NO_PARENT);
    for (int node = 0; node < children.length; node++) {
      children[node] = indices(json.at(node).get("children"));
      for (int child : children[node]) {
        if (parents[child] != NO_PARENT) {
          throw json.at(child).fault("is a child twice: it has two parents, or is in a cycle");
        }
        parents[child] = node;
      }
    }
    for (int node : depthFirst(tops())) {
      place(node);
    }
    for (int node = 0; node < worlds.length; node++) {
      if (worlds[node] == null) {
        throw json.at(node).fault("is in or below a cycle of nodes");
      }
    }
  }

  Affine world(int node) {
    return worlds[node];
  }

  /** Returns the visible nodes of the default scene, each before its children. */
  List<Integer> ofDefaultScene() {
    Json scenes = root.get("scenes");
    Json scene = root.get("scene").exists() ? root.get("scene").itemOf(scenes) : scenes.at(0);
    List<Integer> nodes = depthFirst(scene.exists() ? indices(scene.get("nodes")) : tops());
    nodes.removeIf(hidden::get);
    return nodes;
  }

  private void place(int node) {
    int parent = parents[node];
    Affine own = Affine.of(json.at(node));
    worlds[node] = parent == NO_PARENT ? own : worlds[parent].times(own);
    boolean visible = json.at(node).extension(Extensions.VISIBILITY).get("visible").flag(true);
    hidden.set(node, !visible || (parent != NO_PARENT && hidden.get(parent)));
  }

  private int[] tops() {
    return IntStream.range(0, parents.length).filter(node -> parents[node] == NO_PARENT).toArray();
  }

  /** Some exporters list every node in the scene, so one that comes again is passed over. */
  private List<Integer> depthFirst(int[] starts) {
    List<Integer> order = new ArrayList<>();
    BitSet seen = new BitSet();
    Deque<Integer> stack = new ArrayDeque<>();
    push(starts, stack);
    while (!stack.isEmpty()) {
      int node = stack.pop();
      if (!seen.get(node)) {
        seen.set(node);
        order.add(node);
        push(children[node], stack);
      }
    }
    return order;
  }

  private static void push(int[] nodes, Deque<Integer> stack) {
    for (int i = nodes.length - 1; i >= 0; i--) {
      stack.push(nodes[i]);
    }
  }

  private int[] indices(Json list) {
    return list.items().stream().mapToInt(index -> index.indexIn(json)).toArray();
  }
}
