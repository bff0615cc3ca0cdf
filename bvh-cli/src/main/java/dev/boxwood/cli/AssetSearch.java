package dev.boxwood.cli;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the meshes among files and folders, and gives each an output of its own. */
final class AssetSearch {
  private static final List<String> UNREAD_FORMATS =
      List.of(
          ".3ds .3mf .abc .blend .dae .fbx .iges .igs .off .step .stp .usd .usda .usdc .usdz .wrl .x3d"
              .split(" "));

  private final PassedOver passedOver;
  private final @Nullable Path outputFolder;
  private final boolean mayBeEmpty;
  private final Map<Path, Map<Path, Asset>> byTargetAndMesh = new TreeMap<>();
  private final List<Asset> assets = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();

  /** Outputs keep their layout under the output folder, or else lie beside their meshes. */
  AssetSearch(
      List<Path> inputs, @Nullable Path outputFolder, boolean mayBeEmpty, PassedOver passedOver)
      throws IOException {
    this.passedOver = passedOver;
    this.outputFolder = outputFolder;
    this.mayBeEmpty = mayBeEmpty;
    for (Path input : inputs) {
      if (Files.isDirectory(input)) {
        search(input);
      } else {
        add(input, input.getFileName(), false);
      }
    }
    for (Map<Path, Asset> rivals : byTargetAndMesh.values()) {
      acceptUnlessShared(ofFirstFormat(rivals.values()));
    }
  }

  List<Asset> assets() {
    return assets;
  }

  /** A line for each mesh or folder that cannot be baked. */
  List<String> problems() {
    return problems;
  }

  private void search(Path folder) throws IOException {
    List<Path> meshes = new ArrayList<>();
    int problemsBefore = problems.size();
    Files.walkFileTree(
        folder,
        EnumSet.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            // macOS leaves its metadata in "._NAME" on foreign disks and in archives.
            if (!file.getFileName().toString().startsWith("._")) {
              consider(file, meshes);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            // A link back up leads only to meshes that the walk finds anyway.
            if (!(e instanceof FileSystemLoopException)) {
              problems.add(Failure.describe(e, List.of(file)));
            }
            return FileVisitResult.CONTINUE;
          }
        });
    if (meshes.isEmpty() && !mayBeEmpty && problems.size() == problemsBefore) {
      problems.add(folder + ": holds no " + MeshFormat.SUFFIXES + " file");
    }
    for (Path mesh : meshes) {
      add(mesh, folder.relativize(mesh), true);
    }
  }

  private void consider(Path file, List<Path> meshes) {
    if (FileNames.isMesh(file)) {
      meshes.add(file);
    }
    for (String suffix : UNREAD_FORMATS) {
      if (FileNames.endsWith(file, suffix)) {
        passedOver.add(file, "Boxwood does not read " + suffix);
      }
    }
  }

  private void add(Path mesh, Path nameInOutput, boolean found) throws IOException {
    Path target = FileNames.baked(outputFolder == null ? mesh : outputFolder.resolve(nameInOutput));
    byTargetAndMesh
        .computeIfAbsent(identity(target), _ -> new TreeMap<>())
        .putIfAbsent(identity(mesh), new Asset(mesh, target, found));
  }

  /** The same for every path to a file, through links too, whether or not it exists yet. */
  private static Path identity(Path file) throws IOException {
    return file.toFile().getCanonicalFile().toPath();
  }

  /** Exports of one model often lie side by side. Those that the user did not name give way. */
  private List<Asset> ofFirstFormat(Collection<Asset> rivals) {
    MeshFormat first = Collections.min(rivals.stream().map(Asset::format).toList());
    List<Asset> left = new ArrayList<>();
    for (Asset asset : rivals) {
      if (asset.found() && asset.format() != first) {
        passedOver.add(asset.mesh(), "the " + first.suffix + " of the same name comes first");
      } else {
        left.add(asset);
      }
    }
    return left;
  }

  // Neither of two meshes that want one name gets it: the winner would look like the right one.
  private void acceptUnlessShared(List<Asset> rivals) {
    if (rivals.size() == 1) {
      assets.add(rivals.getFirst());
      return;
    }
    for (int i = 0; i < rivals.size(); i++) {
      Asset asset = rivals.get(i);
      Path other = rivals.get(i == 0 ? 1 : 0).mesh();
      problems.add(asset.mesh() + ": " + other + " would also be baked to " + asset.target());
    }
  }
}
