package dev.boxwood.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.write.AtomicFile;
import dev.boxwood.cli.table.NpyVolumeWriter;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Grid;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The values of a grid, which stream into a file some slices at a time. */
final class Volume {
  /** A part has whole slices, and about so many points: enough for every core to have work. */
  private static final int PART_POINTS = 1 << 19;

  /** Fewer slices than this share less of the work. */
  private static final int GOOD_SLICES = 8;

  /** The largest part, whose floats take 64 MiB. */
  private static final int MOST_POINTS = 1 << 24;

  private final Grid grid;
  private final Grid.Value value;

  Volume(Grid grid, Grid.Value value) {
    this.grid = grid;
    this.value = value;
  }

  void write(Bvh bvh, Output output, int threads, Terminal terminal) throws IOException {
    checkSize(output.path());
    try (ProgressBars progress = terminal.progress()) {
      AtomicFile.write(
          output.path(),
          file -> {
            NpyVolumeWriter out = new NpyVolumeWriter(file, isFlags(), shape());
            Pool.run(threads, () -> fill(bvh.newQuery().threads(threads), out, progress));
          });
    }
  }

  private Grid fill(Query query, NpyVolumeWriter out, Progress progress) throws IOException {
    int slice = grid.countY() * grid.countZ();
    int wanted = GOOD_SLICES * Math.max(1, PART_POINTS / slice / GOOD_SLICES);
    int slices = Math.min(grid.countX(), Math.min(wanted, MOST_POINTS / slice));
    float[] values = new float[slices * slice];
    for (int first = 0; first < grid.countX(); first += slices) {
      progress.report("points", (long) first * slice, grid.size());
      int count = Math.min(slices, grid.countX() - first);
      query.sample(grid.slices(first, count), value, values);
      out.write(values, count * slice);
    }
    return grid;
  }

  private void checkSize(Path path) throws IOException {
    String points = grid.countX() + " x " + grid.countY() + " x " + grid.countZ() + " points";
    if (grid.size() / grid.countX() > MOST_POINTS) {
      throw new UsageException(
          "--grid gives " + points + ", and the last two may multiply to at most " + MOST_POINTS);
    }
    long bytes = grid.size() * (isFlags() ? 1 : Float.BYTES);
    Path folder = path.toAbsolutePath().resolveSibling(".");
    long free = Files.getFileStore(folder).getUsableSpace();
    // Some file systems do not know, and say zero.
    if (free > 0 && bytes > free) {
      throw new IOException(
          String.format(
              Locale.ROOT,
              "%s: a grid of %s takes %.1f GB, and only %.1f GB are free; give a smaller --grid",
              path,
              points,
              bytes / 1e9,
              free / 1e9));
    }
  }

  private boolean isFlags() {
    return value == Grid.Value.INSIDE;
  }

  private long[] shape() {
    return new long[] {grid.countX(), grid.countY(), grid.countZ()};
  }

  String text() {
    return String.join(
        System.lineSeparator(),
        "origin " + grid.originX() + " " + grid.originY() + " " + grid.originZ(),
        "spacing " + grid.spacing(),
        "shape " + grid.countX() + " " + grid.countY() + " " + grid.countZ());
  }

  JsonObject json() {
    JsonObject json = new JsonObject();
    json.add("origin", array(grid.originX(), grid.originY(), grid.originZ()));
    json.addProperty("spacing", grid.spacing());
    json.add("shape", array(grid.countX(), grid.countY(), grid.countZ()));
    return json;
  }

  private static JsonArray array(Number... numbers) {
    JsonArray array = new JsonArray();
    for (Number number : numbers) {
      array.add(number);
    }
    return array;
  }
}
