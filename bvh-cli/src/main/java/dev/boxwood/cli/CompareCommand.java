package dev.boxwood.cli;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Comparison;
import dev.boxwood.builder.ComparisonReport;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.cli.compare.HtmlPage;
import dev.boxwood.cli.compare.Pictures;
import dev.boxwood.cli.compare.RaySampler;
import dev.boxwood.cli.compare.Records;
import dev.boxwood.cli.table.TableKind;
import dev.boxwood.runtime.Rays;
import dev.boxwood.tracer.RenderOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description =
        "Build a mesh with each strategy, check the trees against each other, and rank them by"
            + " speed.",
    footer = {
      "  boxwood compare mesh.obj",
      "  boxwood compare mesh.obj --strategy sah,sbvh --leaf-size 4,8 --html page.html",
      "  boxwood compare level.glb --eye 0,1.7,3 --look-at 0,1.7,0",
      "  boxwood compare mesh.obj --rays rays.npy --query any --save-best mesh.bvhpb"
    })
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class CompareCommand extends Subcommand {
  enum Query {
    CLOSEST,
    ANY
  }

  @Parameters(paramLabel = "MESH", description = "An OBJ, glTF, STL or PLY mesh.")
  private Path input;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      completionCandidates = BuildCommand.StrategyNames.class,
      split = ",",
      description = "The strategies, with commas between (default: all).")
  private List<String> strategies = new ArrayList<>();

  @Option(
      names = "--leaf-size",
      paramLabel = "K",
      split = "\\s*,\\s*",
      splitSynopsisLabel = ",",
      description = "Run each strategy with each of these leaf limits.")
  private List<Integer> leafSizes = new ArrayList<>();

  @Option(
      names = "--rays",
      paramLabel = "RAYS",
      description = "Time your own rays, a .csv or .npy, in place of the standard sets.")
  private @Nullable Path rays;

  @Mixin private final HeaderOption header = new HeaderOption();

  @Option(
      names = "--query",
      paramLabel = "closest|any",
      description = "Which hits of your own rays to time (default: closest).")
  private @Nullable Query query;

  @Mixin private CameraOptions camera;

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description = "About how long to measure each tree (default: 3).")
  private @Nullable Double budget;

  @Option(names = "--json", description = "Print JSON in place of the table.")
  private boolean json;

  @Option(names = "--csv", description = "Print CSV in place of the table.")
  private boolean csv;

  @Option(
      names = "--html",
      paramLabel = "REPORT.html",
      description = "Also write a page with charts and heat maps.")
  private @Nullable Path html;

  @Option(
      names = "--save-best",
      paramLabel = "BEST.bvhpb",
      description = "Bake the first tree of the ranking into this file.")
  private @Nullable Path saveBest;

  @Mixin private TreeOptions tree;
  @Mixin private SideOptions sides;
  @Mixin private ThreadsOption threads;

  @Override
  void run() throws IOException {
    if (json && csv) {
      throw new UsageException("give --json or --csv, not both");
    }
    if (query != null && rays == null) {
      throw new UsageException("--query needs --rays");
    }
    if (html != null && !FileNames.endsWith(html, ".html") && !FileNames.endsWith(html, ".htm")) {
      throw new UsageException("--html must end in .html, not " + html);
    }
    if (saveBest != null && !FileNames.endsWith(saveBest, FileNames.BAKED)) {
      throw new UsageException("--save-best must end in " + FileNames.BAKED + ", not " + saveBest);
    }
    Pictures pictures =
        UsageException.checked(() -> new Pictures(camera.applyTo(RenderOptions.defaults())));
    Comparison comparison = UsageException.checked(this::comparison).withPainter(pictures);
    BuildOptions options =
        UsageException.checked(() -> sides.applyTo(tree.applyTo(BuildOptions.defaults())))
            .withThreads(threads.count());
    Output page = html == null ? null : Output.of(html, input, rays);
    Output best = saveBest == null ? null : Output.of(saveBest, input, rays);
    if (rays != null) {
      Rays own = readRays(rays);
      comparison = query == Query.ANY ? comparison.withAnyHitRays(own) : comparison.withRays(own);
    }
    Mesh mesh;
    ComparisonReport report;
    try (ProgressBars progress = terminal.progress()) {
      mesh = readMesh(input, threads.count(), progress);
      report = comparison.withOptions(options.withProgress(progress)).run(mesh);
    }
    terminal.println(
        json
            ? Records.json(report).toString()
            : csv ? Records.csv(report).stripTrailing() : report.toTable());
    if (page != null) {
      String text = HtmlPage.of(report, pictures, String.valueOf(input.getFileName()));
      page.write(out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
    if (!report.hitsAgree()) {
      throw new IOException(
          input + ": the trees' hits differ, which is a fault in Boxwood; no tree was saved");
    }
    if (best != null) {
      save(mesh, report.runs().getFirst().options(), best.path());
    }
  }

  private Comparison comparison() {
    Comparison comparison = camera.applyTo(Comparison.defaults()).withLeafSizes(leafSizes);
    if (!strategies.isEmpty()) {
      comparison =
          comparison.withStrategies(
              strategies.stream().map(name -> Strategy.named(name.strip())).toList());
    }
    return budget == null
        ? comparison
        : comparison.withBudget(Duration.ofNanos((long) (budget * 1e9)));
  }

  private void save(Mesh mesh, BuildOptions options, Path path) throws IOException {
    try (ProgressBars progress = terminal.progress()) {
      Baker.bake(mesh, path, options.withProgress(progress));
    }
    if (!json && !csv) {
      terminal.println(
          "Saved "
              + options.strategy().name()
              + " with leaf size "
              + options.leafSize()
              + " as "
              + Terminal.printable(path.toString()));
    }
  }

  private Rays readRays(Path path) throws IOException {
    try (InputTable reader = new InputTable(path, TableKind.RAYS, header.value)) {
      RaySampler sampler = new RaySampler(reader.columns());
      double[] block = new double[4096 * reader.columns()];
      for (int rows = reader.read(block); rows > 0; rows = reader.read(block)) {
        sampler.add(block, rows);
      }
      reader.warn(terminal, "timed as a miss");
      if (sampler.rays().size() == 0) {
        throw new IOException(path + ": holds no rays");
      }
      return sampler.rays();
    }
  }
}
