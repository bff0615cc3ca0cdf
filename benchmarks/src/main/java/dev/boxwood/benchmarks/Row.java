package dev.boxwood.benchmarks;

import dev.boxwood.builder.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A line of the result: the speed of one job as a multiple of the best of some others. */
record Row(String name, Job ours, List<Job> against) {
  private static final List<String> SETS = List.of("primary", "diffuse", "shadow");
  private static final List<String> APIS = List.of("batch", "single");
  private static final List<Integer> LEAF_SIZES = List.of(2, 4, 8, 12, 32);

  private Row(String name, Job ours, Job... against) {
    this(name, ours, List.of(against));
  }

  /** Returns the rows that set Boxwood beside other libraries, and beside itself on other rays. */
  static List<Row> peers() {
    List<Row> rows = new ArrayList<>();
    for (String api : APIS) {
      SETS.forEach(set -> addEmbree(rows, api + " " + set, ours(api, set)));
    }
    addEmbree(rows, "batches of 16, diffuse", ours("batch16", "diffuse"));
    rows.add(beside("batch shuffled / watertight", ours("batch", "shuffled"), "watertight"));
    addEmbree(rows, "closest point", ours("points", "points"));
    for (String api : APIS) {
      Job scene = new Job(Peer.BOXWOOD, api, "instanced", "scene");
      rows.add(beside("instances, " + api + " / watertight", scene, "instanced"));
      rows.add(new Row(api + " spawned / diffuse", ours(api, "spawned"), ours(api, "diffuse")));
      rows.add(new Row(api + " far / near", ours(api, "far"), ours(api, "near")));
      for (Peer peer : List.of(Peer.NO_NATIVE_ACCESS, Peer.NARROW, Peer.NO_FLAGS)) {
        Job job = new Job(peer, api, "default", "diffuse");
        rows.add(beside(peer + ", " + api + " diffuse / watertight", job, "watertight"));
      }
    }
    rows.add(new Row("two threads / one", ours("threads", "diffuse"), ours("batch", "diffuse")));
    rows.add(
        new Row(
            "NO_FLAGS / jMonkeyEngine",
            new Job(Peer.NO_FLAGS, "single", "default", "sample"),
            new Job(Peer.JME, "single", "default", "sample")));
    Job sah = new Job(Peer.BOXWOOD, "build", "sah", "-");
    rows.add(beside("sah build / medium build", sah, "medium"));
    rows.add(beside("default build / high build", ours("build", "-"), "high"));
    Job medium = new Job(Peer.EMBREE, "build", "medium", "-");
    rows.add(new Row("checked open / medium build", ours("open", "-"), medium));
    return rows;
  }

  /** Returns the rows that set the default tree beside every other one but the two baselines. */
  static List<Row> trees() {
    Stream<String> strategies =
        Strategy.all().stream()
            .filter(s -> !List.of(Strategy.SBVH, Strategy.RANDOM_GROUPS, Strategy.FLAT).contains(s))
            .map(Strategy::name);
    List<String> trees =
        Stream.concat(strategies, LEAF_SIZES.stream().map(size -> "leaf-" + size)).toList();
    List<Row> rows = new ArrayList<>();
    for (String api : APIS) {
      for (String set : SETS) {
        for (String tree : trees) {
          Job other = new Job(Peer.BOXWOOD, api, tree, set);
          rows.add(new Row(api + " " + set + ", default / " + tree, ours(api, set), other));
        }
      }
    }
    return rows;
  }

  private static void addEmbree(List<Row> rows, String name, Job ours) {
    rows.add(beside(name + " / watertight", ours, "watertight"));
    if (!ours.action().equals("points")) {
      rows.add(beside(name + " / quads", ours, "quads"));
    }
    rows.add(beside(name + " / fastest", ours, "medium", "high"));
  }

  /** Sets a job against each way that Embree has of doing it, on each of some scenes. */
  private static Row beside(String name, Job ours, String... scenes) {
    List<String> actions =
        ours.action().startsWith("batch")
            ? List.of("single", "packets", "coherent")
            : List.of(ours.action());
    List<Job> against = new ArrayList<>();
    for (String scene : scenes) {
      actions.forEach(action -> against.add(new Job(Peer.EMBREE, action, scene, ours.set())));
    }
    return new Row(name, ours, against);
  }

  private static Job ours(String action, String set) {
    return new Job(Peer.BOXWOOD, action, "default", set);
  }
}
