package dev.boxwood.cli;

import dev.boxwood.cli.table.TableKind;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhInfo;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "points",
    description = {
      "Find the closest point, the side or the signed distance of points.",
      "A point is a row of x,y,z. The last two queries need a closed mesh."
    },
    footer = {
      "  boxwood points mesh.bvhpb --points points.csv",
      "  boxwood points mesh.bvhpb --points grid.npy --query signed-distance -o sdf.npy",
      "  echo 0,0,0 | boxwood points mesh.bvhpb --points - --query inside"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
final class PointsCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A .bvhpb file.")
  private Path file;

  @Option(
      names = "--points",
      required = true,
      paramLabel = "POINTS",
      description = "A .csv or .npy file, or - for standard input.")
  private Path points;

  @Mixin private final HeaderOption header = new HeaderOption();
  @Mixin private final TableOptions table = new TableOptions();

  @Option(
      names = "--query",
      paramLabel = "closest|inside|signed-distance",
      description =
          "Write point,distance,x,y,z,face,triangle,u,v (default); point,inside with 0 or 1; or"
              + " point,distance, negative inside.")
  private PointBatch.Kind kind = PointBatch.Kind.CLOSEST;

  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Override
  void run() throws IOException {
    table.check(file, points);
    try (Bvh bvh = Bvh.open(file);
        InputTable in = new InputTable(points, TableKind.POINTS, header.value)) {
      BvhInfo.Mesh mesh = bvh.info().mesh();
      if (kind != PointBatch.Kind.CLOSEST && !mesh.closed()) {
        throw new IOException(
            file
                + ": the mesh is not closed ("
                + mesh.openEdges()
                + " open edges), so it has no inside");
      }
      RowPipeline pipeline =
          new RowPipeline(threads.count(), bvh::newQuery, () -> new PointBatch(kind));
      table.write(terminal, kind.columns(), (out, progress) -> pipeline.run(in, out, progress));
      in.warn(terminal, "answered with nan");
    }
  }
}
