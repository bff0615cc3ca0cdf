package dev.boxwood.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** A line of the result: the speed of one job as a multiple of the best of some others. */
record Row(String name, Job ours, List<Job> against) {
  private static final List<String> SETS = List.of("primary", "diffuse", "shadow");

  private Row(String name, Job ours, Job... against) {
    this(name, ours, List.of(against));
  }

  static List<Row> all() {
    List<Row> rows = new ArrayList<>();
    for (String api : List.of("batch", "single")) {
      for (String set : SETS) {
        String action = api.equals("batch") && set.equals("primary") ? "packets" : "single";
        addBoth(rows, api + " " + set, ours(api, set), action);
      }
    }
    addBoth(rows, "batches of 16, diffuse", ours("batch16", "diffuse"), "single");
    addBoth(rows, "batch shuffled", ours("batch", "shuffled"), "single");
    addBoth(rows, "closest point", ours("points", "points"), "points");
    Job diffuse = ours("batch", "diffuse");
    rows.add(new Row("two threads / one", ours("threads", "diffuse"), diffuse));
    rows.add(
        new Row("default tree / sah", diffuse, new Job(Peer.BOXWOOD, "batch", "sah", "diffuse")));
    for (String api : List.of("batch", "single")) {
      rows.add(
          new Row(
              "instances, " + api + " / watertight",
              new Job(Peer.BOXWOOD, api, "instanced", "scene"),
              embree("single", "instanced", "scene")));
      for (Peer peer : List.of(Peer.NO_NATIVE_ACCESS, Peer.NARROW, Peer.NO_FLAGS)) {
        rows.add(
            new Row(
                peer + ", " + api + " diffuse / watertight",
                new Job(peer, api, "default", "diffuse"),
                embree("single", "watertight", "diffuse")));
      }
    }
    rows.add(
        new Row(
            "NARROW / NO_FLAGS",
            new Job(Peer.NARROW, "batch", "default", "diffuse"),
            new Job(Peer.NO_FLAGS, "batch", "default", "diffuse")));
    rows.add(
        new Row(
            "NO_FLAGS / jMonkeyEngine",
            new Job(Peer.NO_FLAGS, "single", "default", "sample"),
            new Job(Peer.JME, "single", "default", "sample")));
    Job medium = embree("build", "medium", "-");
    rows.add(
        new Row("sah build / medium build", new Job(Peer.BOXWOOD, "build", "sah", "-"), medium));
    rows.add(
        new Row("default build / high build", ours("build", "-"), embree("build", "high", "-")));
    rows.add(new Row("checked open / medium build", ours("open", "-"), medium));
    return rows;
  }

  private static void addBoth(List<Row> rows, String name, Job ours, String action) {
    rows.add(new Row(name + " / watertight", ours, embree(action, "watertight", ours.set())));
    rows.add(
        new Row(
            name + " / fastest",
            ours,
            embree(action, "medium", ours.set()),
            embree(action, "high", ours.set())));
  }

  private static Job ours(String action, String set) {
    return new Job(Peer.BOXWOOD, action, "default", set);
  }

  private static Job embree(String action, String tree, String set) {
    return new Job(Peer.EMBREE, action, tree, set);
  }
}
