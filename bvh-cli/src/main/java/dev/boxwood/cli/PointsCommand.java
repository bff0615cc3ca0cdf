package dev.boxwood.cli;

import dev.boxwood.cli.table.TableKind;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Grid;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "points",
    description = {
      "Find the closest point, the side or the signed distance of points.",
      "A point is a row of x,y,z, or one of a grid. The mesh need not be closed."
    },
    footer = {
      "  boxwood points mesh.bvhpb --points points.csv",
      "  boxwood points mesh.bvhpb --points scan.npy --columns point,distance,object",
      "  boxwood points mesh.bvhpb --grid 128 --query signed-distance -o sdf.npy",
      "  echo 0,0,0 | boxwood points mesh.bvhpb --points - --query inside"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
final class PointsCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A .bvhpb file.")
  private Path file;

  @Option(
      names = "--points",
      paramLabel = "POINTS",
      description = "A .csv or .npy file, or - for standard input.")
  private @Nullable Path points;

  @Option(
      names = "--grid",
      paramLabel = "N",
      description =
          "Sample the padded bounds, with N points along the longest side. Writes a 3-D array to"
              + " an .npy file, and prints its origin and spacing.")
  private @Nullable Integer grid;

  @Mixin private final HeaderOption header = new HeaderOption();
  @Mixin private final TableOptions table = new TableOptions();

  @Option(
      names = "--query",
      paramLabel = "QUERY",
      description =
          "closest (default) writes point,distance,x,y,z,face,triangle,u,v; inside writes"
              + " point,inside with 0 or 1; signed-distance writes point,distance, negative"
              + " inside; winding-number writes point,winding_number.")
  private PointBatch.Kind kind = PointBatch.Kind.CLOSEST;

  @Mixin private final ColumnsOption columns = new ColumnsOption();
  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Option(names = "--json", description = "Print a grid's origin, spacing and shape as JSON.")
  private boolean json;

  @Override
  void run() throws IOException {
    if (points != null && grid == null) {
      answerTable(points);
    } else if (grid != null && points == null) {
      sampleGrid(grid);
    } else {
      throw new UsageException("give either --points or --grid");
    }
  }

  private void answerTable(Path points) throws IOException {
    if (json) {
      throw new UsageException("--json needs --grid");
    }
    table.check(file, points);
    try (Bvh bvh = open();
        InputTable in = new InputTable(points, TableKind.POINTS, header.value)) {
      Columns chosen = columns.choose(kind.answer, kind.columns(), bvh);
      RowPipeline pipeline =
          new RowPipeline(threads.count(), bvh::newQuery, () -> new PointBatch(kind, chosen));
      table.write(terminal, chosen.names, (out, progress) -> pipeline.run(in, out, progress));
      in.warn(terminal, "answered with nan");
    }
  }

  private void sampleGrid(int count) throws IOException {
    if (count < 2 || count > Grid.MAX_COUNT) {
      throw new UsageException("--grid must be from 2 to " + Grid.MAX_COUNT + ", not " + count);
    }
    if (columns.isGiven()) {
      throw new UsageException("--columns needs --points, as a grid has one value a point");
    }
    Path path = table.named(".npy");
    if (path == null) {
      throw new UsageException("--grid needs an --output that ends in .npy");
    }
    Output output = Output.of(path, file);
    try (Bvh bvh = open()) {
      Volume volume = new Volume(Grid.around(bvh.bounds(), count), kind.onGrid);
      volume.write(bvh, output, threads.count(), terminal);
      if (json) {
        terminal.printJson(volume.json());
      } else {
        terminal.println(volume.text());
      }
    }
  }

  /** Refuses a file that cannot answer before any row is written. */
  private Bvh open() throws IOException {
    Bvh bvh = Bvh.open(file);
    try {
      if (kind != PointBatch.Kind.CLOSEST) {
        bvh.newQuery().contains(0, 0, 0);
      }
      return bvh;
    } catch (IllegalStateException e) {
      bvh.close();
      throw new IOException(e.getMessage(), e);
    }
  }
}
