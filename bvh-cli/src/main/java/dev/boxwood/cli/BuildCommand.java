package dev.boxwood.cli;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "build",
    description = {
      "Bake OBJ, glTF, STL and PLY meshes into .bvhpb files.",
      "Given a folder or several meshes, it skips those that have not changed, goes on past a bad"
          + " one, and ends with a summary."
    },
    footer = {
      "  boxwood build mesh.obj",
      "  boxwood build mesh.obj -o quick.bvhpb --strategy sah --leaf-size 4",
      "  boxwood build level.glb --double-sided auto",
      "  boxwood build assets/ -o baked/"
    })
final class BuildCommand extends Subcommand {
  /** The names of the strategies, for help and completion. */
  static final class StrategyNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Strategy.all().stream().map(Strategy::name).iterator();
    }
  }

  @Parameters(
      arity = "1..*",
      paramLabel = "MESH",
      description =
          "A mesh, which may be gzipped, or a folder to search for "
              + MeshFormat.SUFFIXES
              + " files.")
  private List<Path> inputs = new ArrayList<>();

  // Text, since a Path forgets the trailing slash that asks for a folder.
  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "A file or a folder (default: beside each mesh, as NAME.bvhpb).")
  private @Nullable String output;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      completionCandidates = StrategyNames.class,
      description = "One of ${COMPLETION-CANDIDATES} (default: sbvh).")
  private @Nullable String strategy;

  @Option(
      names = "--leaf-size",
      paramLabel = "K",
      description = "The most triangles in a leaf (default: 16).")
  private @Nullable Integer leafSize;

  @Mixin private final TreeOptions tree = new TreeOptions();
  @Mixin private final SideOptions sides = new SideOptions();

  @Option(names = "--vertex-indices", description = "Store the mesh's vertex numbers too.")
  private boolean vertexIndices;

  @Option(names = "--force", description = "Bake unchanged meshes too.")
  private boolean force;

  @Option(
      names = "--manifest",
      paramLabel = "FILE",
      description = "List the outputs in FILE, and remove those on it whose mesh is gone.")
  private @Nullable Path manifestFile;

  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Override
  void run() throws IOException {
    if (output != null && Output.isStandard(Path.of(output))) {
      throw new UsageException("a baked file cannot go to standard output; give --output a name");
    }
    BuildOptions options = UsageException.checked(this::options);
    if (manifestFile == null && inputs.size() == 1 && !Files.isDirectory(inputs.getFirst())) {
      bakeOne(inputs.getFirst(), options);
    } else {
      bakeMany(options);
    }
  }

  private BuildOptions options() {
    BuildOptions options =
        BuildOptions.defaults().withThreads(threads.count()).withVertexIndices(vertexIndices);
    if (strategy != null) {
      options = options.withStrategy(Strategy.named(strategy));
    }
    if (leafSize != null) {
      options = options.withLeafSize(leafSize);
    }
    return sides.applyTo(tree.applyTo(options));
  }

  private void bakeOne(Path mesh, BuildOptions options) throws IOException {
    Path target = FileNames.baked(mesh);
    if (output != null) {
      Path given = Path.of(output);
      if (output.endsWith("/") || output.endsWith(File.separator) || Files.isDirectory(given)) {
        target = Files.createDirectories(given).resolve(target.getFileName());
      } else {
        target = given;
      }
    }
    try (ProgressBars progress = terminal.progress()) {
      new Asset(mesh, target, false).bake(options.withProgress(progress), terminal);
    }
  }

  private void bakeMany(BuildOptions options) throws IOException {
    Path folder = output == null ? null : Path.of(output);
    if (folder != null && !Files.isDirectory(folder)) {
      if (Files.exists(folder) || FileNames.endsWith(folder, FileNames.BAKED)) {
        throw new UsageException(
            "with a folder, several meshes or --manifest, --output must be a folder");
      }
    }
    PassedOver passedOver = new PassedOver();
    AssetManifest manifest = manifestFile == null ? null : new AssetManifest(manifestFile);
    AssetSearch search = new AssetSearch(inputs, folder, manifest != null, passedOver);
    for (String problem : search.problems()) {
      terminal.warn(problem);
    }
    AssetBatch batch = new AssetBatch(options, force, terminal, passedOver);
    batch.bake(search.assets());
    passedOver.print(terminal);
    int failed = search.problems().size() + batch.failed();
    if (manifest != null) {
      // After a failure, a mesh with no output may only be out of reach.
      if (failed == 0) {
        manifest.removeAllBut(batch.outputs(), terminal);
      }
      manifest.saveWith(batch.outputs());
    }
    terminal.println(
        batch.baked() + " baked, " + batch.unchanged() + " unchanged, " + failed + " failed");
    if (failed > 0) {
      exitWithBadInput();
    }
  }
}
