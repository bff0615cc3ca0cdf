package dev.boxwood.cli;

import com.google.gson.JsonObject;
import dev.boxwood.builder.Progress;
import dev.boxwood.cli.RowPipeline.Totals;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.cli.table.TableKind;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.internal.ray.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "trace",
    description = {
      "Trace rays from a CSV or .npy file.",
      "A ray is a row of ox,oy,oz,dx,dy,dz and optionally tmin,tmax. A hit is a row of"
          + " ray,t,face,triangle,u,v,front; a miss has t = inf and face = -1."
    },
    footer = {
      "  boxwood trace mesh.bvhpb --rays rays.csv",
      "  boxwood trace mesh.bvhpb --rays rays.npy -o hits.npy --query all",
      "  boxwood trace mesh.bvhpb --rays scan.npy --columns x,y,z,object -o labels.csv",
      "  boxwood trace mesh.bvhpb --rays rays.npy --threads 1 --repeat 5 --json",
      "  echo 0,0,9,0,0,-1 | boxwood trace mesh.bvhpb --rays -"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
final class TraceCommand extends Subcommand {
  /**
   * With so many rays for each thread, waiting for the vector steps is quicker than starting on the
   * scalar ones, which would keep the JIT from the processors.
   */
  private static final long LONG_JOB = 750_000;

  @Parameters(paramLabel = "FILE", description = "A .bvhpb file.")
  private Path file;

  @Option(
      names = "--rays",
      required = true,
      paramLabel = "RAYS",
      description = "A .csv or .npy file, or - for standard input.")
  private Path rays;

  @Mixin private final HeaderOption header = new HeaderOption();
  @Mixin private final TableOptions table = new TableOptions();

  @Option(
      names = "--query",
      paramLabel = "closest|any|all",
      description =
          "The nearest hit (default); ray,hit with 0 or 1; or every hit, nearest first, and no row"
              + " for a miss.")
  private RayBatch.Kind kind = RayBatch.Kind.CLOSEST;

  @Option(
      names = "--radius",
      paramLabel = "R",
      description =
          "Sweep a ball along each ray. Its centre stops at t, and it touches the mesh at x,y,z.")
  private double radius;

  @Mixin private final ColumnsOption columns = new ColumnsOption();
  @Mixin private final CullOption cull = new CullOption();
  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Option(names = "--one-by-one", description = "Use the single-ray API, not the batch API.")
  private boolean oneByOne;

  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "Trace the rays N times; --json reports the fastest pass.")
  private int repeat = 1;

  @Option(names = "--json", description = "Print counts and speed; write hits only with -o.")
  private boolean json;

  private @Nullable Totals fastest;

  @Override
  void run() throws IOException {
    check();
    try (Bvh bvh = Bvh.open(file)) {
      Columns chosen = columns.choose(kind.answer(), kind.columns(), bvh);
      RowPipeline pipeline =
          new RowPipeline(
              threads.count(),
              () -> bvh.newQuery().cull(cull.value),
              () -> new RayBatch(kind, radius, oneByOne, chosen));
      if (repeat > 1) {
        Bvh.warmUp();
      }
      boolean writesHits = !json || table.isGiven();
      if (writesHits) {
        try (InputTable in = new InputTable(rays, TableKind.RAYS, header.value)) {
          table.write(terminal, chosen.names, (out, bar) -> pass(pipeline, in, out, bar));
        }
      }
      try (ProgressBars progress = terminal.progress()) {
        for (int done = writesHits ? 1 : 0; done < repeat; done++) {
          try (InputTable in = new InputTable(rays, TableKind.RAYS, header.value)) {
            pass(pipeline, in, null, progress);
          }
        }
      }
    }
    if (json && fastest != null) {
      terminal.printJson(toJson(fastest));
    }
  }

  private void check() throws IOException {
    if (repeat < 1) {
      throw new UsageException("--repeat must be at least 1, not " + repeat);
    }
    if (!(radius >= 0 && radius < Double.POSITIVE_INFINITY)) {
      throw new UsageException("--radius must be finite and at least 0, not " + radius);
    }
    if (radius > 0 && (kind == RayBatch.Kind.ALL || cull.value != Cull.NONE)) {
      throw new UsageException(
          "a ball stops at the first face, on either side, so --radius goes with neither"
              + " --query all nor --cull");
    }
    boolean readOnce =
        TableOptions.isDash(rays) || (Files.exists(rays) && !Files.isRegularFile(rays));
    if (repeat > 1 && readOnce) {
      throw new UsageException("--repeat reads the rays again, so they must be in a file");
    }
    if (json && table.isGiven() && table.isStandardOutput()) {
      throw new UsageException("--json takes standard output, so --output must be a file");
    }
    table.check(file, rays);
  }

  private void pass(RowPipeline pipeline, InputTable in, @Nullable RowWriter out, Progress progress)
      throws IOException {
    boolean isLong = radius == 0 && in.statedRows() / threads.count() >= LONG_JOB;
    Runnable warmUp = isLong ? Stage::awaitSteps : () -> {};
    Totals totals = pipeline.run(in, out, progress, warmUp);
    if (fastest == null) {
      in.warn(terminal, "answered with a miss");
    }
    if (fastest == null || totals.answeringNanos() < fastest.answeringNanos()) {
      fastest = totals;
    }
  }

  private JsonObject toJson(Totals totals) {
    JsonObject result = new JsonObject();
    result.addProperty("rays", totals.rows());
    result.addProperty("hits", totals.hits());
    result.addProperty("kernel", Bvh.kernel());
    result.addProperty("threads", threads.count());
    result.addProperty(
        "mraysPerSecond", 1e3 * totals.rows() / Math.max(1, totals.answeringNanos()));
    return result;
  }
}
