package dev.boxwood.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Collision;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "collide",
    description = {
      "Find whether two meshes touch, which faces do, and their least distance.",
      "Surfaces are compared, so a mesh that lies wholly inside the other does not touch it."
    },
    footer = {
      "  boxwood collide pipes.bvhpb beams.bvhpb",
      "  boxwood collide pipes.bvhpb beams.bvhpb --place-b 0,0.2,0 --json -o pairs.csv"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
final class CollideCommand extends Subcommand {
  private static final String[] COLUMNS = {"face_a", "face_b"};

  @Parameters(index = "0", paramLabel = "A", description = "A .bvhpb file.")
  private Path first;

  @Parameters(index = "1", paramLabel = "B", description = "Another, or the same.")
  private Path second;

  @Option(
      names = "--place-a",
      paramLabel = "NUMBERS",
      description = "Move A by X,Y,Z, or transform it by a matrix of 12 or 16 numbers, row by row.")
  private String firstPlace = "0,0,0";

  @Option(names = "--place-b", paramLabel = "NUMBERS", description = "The same for B.")
  private String secondPlace = "0,0,0";

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PAIRS",
      description =
          "List the faces that touch in a .csv or .npy file, or with - in place of the summary.")
  private @Nullable Path output;

  @Override
  void run() throws IOException {
    TableOptions table = new TableOptions(output);
    boolean pairsOnly = table.isGiven() && table.isStandardOutput();
    if (json && pairsOnly) {
      throw new UsageException("--json and --output - both want standard output");
    }
    table.check(first, second);
    try (Bvh a = Bvh.open(first);
        Bvh b = Bvh.open(second)) {
      Collision collision =
          new Collision(placed(a, "--place-a", firstPlace), placed(b, "--place-b", secondPlace));
      long[] pairs = pairs(collision);
      if (table.isGiven()) {
        table.write(terminal, COLUMNS, (out, _) -> write(pairs, out));
      }
      if (!pairsOnly) {
        summarize(collision, pairs.length);
      }
    }
  }

  private static Query placed(Bvh bvh, String option, String text) {
    try {
      double[] values = Triple.numbers(text);
      if (values.length != 3 && values.length != 12 && values.length != 16) {
        throw new UsageException(option + " takes 3, 12 or 16 numbers, not '" + text + "'");
      }
      Transform transform =
          values.length == 3
              ? Transform.IDENTITY.translate(values[0], values[1], values[2])
              : Transform.ofRowMajor(values);
      return Scene.builder().add(bvh, transform).build().newQuery();
    } catch (IllegalArgumentException e) {
      throw new UsageException(option + ": " + e.getMessage());
    }
  }

  /** Returns A's face in the high half of each, and B's in the low, in rising order. */
  private static long[] pairs(Collision collision) {
    LongStream.Builder found = LongStream.builder();
    collision.forEachPair((a, b) -> found.add((long) a.face() << 32 | b.face()));
    long[] pairs = found.build().toArray();
    Arrays.sort(pairs);
    return pairs;
  }

  private static void write(long[] pairs, RowWriter out) throws IOException {
    for (long pair : pairs) {
      out.integer(pair >> 32).integer(pair & 0xffff_ffffL);
    }
  }

  private void summarize(Collision collision, int pairs) {
    Hit a = new Hit();
    Hit b = new Hit();
    double distance = collision.distance(a, b);
    if (json) {
      JsonObject object = new JsonObject();
      object.addProperty("intersects", pairs > 0);
      object.addProperty("distance", distance);
      object.addProperty("pairs", pairs);
      object.add("a", point(a));
      object.add("b", point(b));
      terminal.printJson(object);
    } else {
      terminal.println(
          pairs == 0
              ? "apart by " + distance
              : "touching, in " + pairs + (pairs == 1 ? " pair" : " pairs") + " of faces");
      terminal.println("A: " + describe(a));
      terminal.println("B: " + describe(b));
    }
  }

  private static JsonObject point(Hit hit) {
    JsonArray xyz = new JsonArray();
    xyz.add(hit.x());
    xyz.add(hit.y());
    xyz.add(hit.z());
    JsonObject object = new JsonObject();
    object.addProperty("face", hit.face());
    object.add("point", xyz);
    return object;
  }

  private static String describe(Hit hit) {
    return "face " + hit.face() + " at " + hit.x() + "," + hit.y() + "," + hit.z();
  }
}
