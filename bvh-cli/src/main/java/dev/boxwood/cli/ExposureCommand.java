package dev.boxwood.cli;

import dev.boxwood.builder.Progress;
import dev.boxwood.cli.table.Header;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.cli.table.TableKind;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Exposure;
import dev.boxwood.runtime.Points;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.io.IOException;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "exposure",
    description = {
      "Sum the sun or sky that points or faces can see.",
      "A point is a row of x,y,z. A direction is a row of dx,dy,dz and optionally weight, and"
          + " points at the sun or the sky. The output is point,exposure: the summed weight of the"
          + " directions in which the point sees no surface. A point on a surface looks out from"
          + " its front."
    },
    footer = {
      "  boxwood exposure city.bvhpb --points windows.csv --directions sun.csv",
      "  boxwood exposure city.bvhpb --faces --directions sun.csv -o hours.ply"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
final class ExposureCommand extends Subcommand {
  private static final String[] COLUMNS = {"point", "exposure"};

  /** About a second's work for a thread, after which the rows and the progress go out. */
  private static final int RAYS_A_TURN = 1 << 24;

  private static final int MIN_ROWS = 256;
  private static final int MAX_ROWS = 1 << 16;

  /** Takes the answers to some rows. */
  private interface Sink {
    void take(long first, double[] exposures, int count) throws IOException;
  }

  @Parameters(paramLabel = "FILE", description = "A .bvhpb file.")
  private Path file;

  @Option(
      names = "--points",
      paramLabel = "POINTS",
      description = "A .csv or .npy file, or - for standard input.")
  private @Nullable Path points;

  @Option(
      names = "--faces",
      description =
          "Take the centre of each face, on its front. The output may then also be a .ply, in"
              + " colours.")
  private boolean faces;

  @Option(
      names = "--directions",
      required = true,
      paramLabel = "DIRECTIONS",
      description = "A .csv or .npy file, or - for standard input.")
  private Path directions;

  @Mixin private final HeaderOption header = new HeaderOption();
  @Mixin private final TableOptions table = new TableOptions();
  @Mixin private final CullOption cull = new CullOption();
  @Mixin private final ThreadsOption threads = new ThreadsOption();

  private Exposure exposure;
  private double[] answers;

  @Override
  void run() throws IOException {
    Path picture = table.named(".ply");
    check(picture);
    Pool.run(
        threads.count(),
        () -> {
          study(picture);
          return this;
        });
  }

  private void study(@Nullable Path picture) throws IOException {
    // One answer may not fit both tables, and must not cost the other its first row.
    Header given = faces ? header.value : header.value.onlyInDoubt();
    try (Bvh bvh = Bvh.open(file)) {
      prepare(bvh, given);
      if (points != null) {
        try (InputTable in = new InputTable(points, TableKind.POINTS, given)) {
          table.write(terminal, COLUMNS, (out, progress) -> points(in, rowsTo(out), progress));
          in.warn(terminal, "answered with nan");
        }
      } else if (picture == null) {
        table.write(terminal, COLUMNS, (out, progress) -> faces(bvh, rowsTo(out), progress));
      } else {
        double[] all = new double[bvh.info().mesh().faces()];
        try (ProgressBars progress = terminal.progress()) {
          faces(
              bvh,
              (first, exposures, count) -> System.arraycopy(exposures, 0, all, (int) first, count),
              progress);
          Output.of(picture).write(out -> ColouredPly.write(bvh, all, out, progress));
        }
      }
    }
  }

  private void check(@Nullable Path picture) throws IOException {
    if (faces == (points != null)) {
      throw new UsageException("give either --points or --faces");
    }
    if (points != null && TableOptions.isDash(points) && TableOptions.isDash(directions)) {
      throw new UsageException("--points and --directions cannot both read standard input");
    }
    if (picture == null) {
      table.check(file, directions, points);
    } else if (!faces) {
      throw new UsageException("a .ply needs --faces; for points, give a .csv or .npy");
    } else {
      // "exposure city.bvhpb --faces -o city.ply" would destroy the source.
      Output.of(picture, file, directions).refuseOthers(ColouredPly.SIGNATURE, "exposure");
    }
  }

  private void prepare(Bvh bvh, Header given) throws IOException {
    try (InputTable in = new InputTable(directions, TableKind.DIRECTIONS, given)) {
      int columns = in.columns();
      double[] block = new double[RowPipeline.BATCH_ROWS * columns];
      double[] rows = new double[block.length];
      int length = 0;
      for (int count; (count = in.read(block) * columns) > 0; length += count) {
        if (length + count > rows.length) {
          rows = Arrays.copyOf(rows, Math.multiplyExact(2, rows.length));
        }
        System.arraycopy(block, 0, rows, length, count);
      }
      if (length == 0) {
        throw new IOException(directions + ": holds no directions");
      }
      exposure =
          new Exposure(
              bvh.newQuery().cull(cull.value).threads(threads.count()),
              Arrays.copyOf(rows, length),
              columns);
      long rowsForEach = Math.max(MIN_ROWS, RAYS_A_TURN / (length / columns));
      answers = new double[(int) Math.min(MAX_ROWS, rowsForEach * threads.count())];
    }
  }

  private void points(InputTable in, Sink sink, Progress progress) throws IOException {
    double[] xyz = new double[3 * answers.length];
    long done = 0;
    for (int count; (count = in.read(xyz)) > 0; done += count) {
      progress.report("points", done, in.statedRows());
      exposure.points(Points.of(DoubleBuffer.wrap(xyz, 0, 3 * count)), answers);
      sink.take(done, answers, count);
    }
  }

  private void faces(Bvh bvh, Sink sink, Progress progress) throws IOException {
    int total = bvh.info().mesh().faces();
    for (int done = 0, count; done < total; done += count) {
      progress.report("faces", done, total);
      count = Math.min(answers.length, total - done);
      exposure.faces(bvh, done, count, answers);
      sink.take(done, answers, count);
    }
  }

  private static Sink rowsTo(RowWriter out) {
    return (first, exposures, count) -> {
      for (int i = 0; i < count; i++) {
        out.integer(first + i).real(exposures[i]);
      }
    };
  }
}
