package dev.boxwood.cli;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Progress;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.Cull;
import dev.boxwood.tracer.Method;
import dev.boxwood.tracer.Png;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Renderer;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.View;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "render",
    description =
        "Draw a baked file or a mesh as a PNG. The camera and lights suit the mesh unless set.",
    footer = {
      "  boxwood render mesh.obj -o mesh.png",
      "  boxwood render mesh.bvhpb -o flipped.png --view facing",
      "  boxwood render mesh.bvhpb -o close.png --eye 1,2,3 --look-at 0,1,0 --fov 50",
      "  boxwood render samples/meshes/room.obj -o room.png --method radiosity"
    })
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class RenderCommand extends Subcommand {
  /** With so many samples for each thread, waiting for the vector kernel is quicker. */
  private static final long LONG_JOB = 1_000_000;

  private static final Pattern SIZE = Pattern.compile("(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})");

  @Parameters(
      paramLabel = "FILE",
      description = "A .bvhpb file, or an OBJ, glTF, STL or PLY mesh to bake in memory.")
  private Path input;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT",
      description = "A .png file, or - for standard output.")
  private Path output;

  @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: 1024x768).")
  private @Nullable String size;

  @Option(
      names = "--antialias",
      paramLabel = "N",
      description = "N by N samples a pixel, from 1 to 16 (default: 2).")
  private @Nullable Integer antialias;

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      description = "raytrace (default), zbuffer or radiosity.")
  private Method method = Method.RAYTRACE;

  @Option(
      names = "--view",
      paramLabel = "VIEW",
      description = "shaded (default), normals, depth, facing, ao, heat or boxes.")
  private View view = View.SHADED;

  @Mixin private CameraOptions camera;

  @Option(
      names = "--up",
      paramLabel = "X,Y,Z",
      converter = Triple.class,
      description = "The upward direction (default: 0,1,0).")
  private @Nullable Vec3 up;

  @Option(
      names = "--fov",
      paramLabel = "DEGREES",
      description = "Vertical field of view (default: 30, or 60 from inside).")
  private @Nullable Double fov;

  @Option(
      names = "--light",
      paramLabel = "X,Y,Z",
      converter = Triple.class,
      description = "A light, in place of the automatic ones. May be repeated.")
  private List<Vec3> lights = new ArrayList<>();

  @Option(
      names = "--cull",
      paramLabel = "none|back|front",
      description = "Faces that camera rays pass through (default: none).")
  private Cull cull = Cull.NONE;

  @Option(names = "--one-sided-lighting", description = "Leave the backs of faces dark.")
  private boolean oneSidedLighting;

  @Option(
      names = "--depth",
      paramLabel = "D",
      description =
          "Reflections and refractions of a ray (default: 6). With --view boxes, the level of the"
              + " tree (default: 2).")
  private @Nullable Integer depth;

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "Times that radiosity passes light on; 1 is direct light (default: 8).")
  private @Nullable Integer steps;

  @Option(
      names = "--heat-max",
      paramLabel = "N",
      description = "Tests a ray at the top of the heat scale (default: fitted).")
  private @Nullable Integer heatMax;

  @Mixin private SideOptions sides;
  @Mixin private ThreadsOption threads;
  @Spec private CommandSpec spec;

  @Override
  void run() throws IOException {
    RenderOptions given = UsageException.checked(this::options);
    if (steps != null && method != Method.RADIOSITY) {
      throw new UsageException("--steps needs --method radiosity");
    }
    if (heatMax != null && view != View.HEAT) {
      throw new UsageException("--heat-max needs --view heat");
    }
    if (!Output.isStandard(output) && !FileNames.endsWith(output, ".png")) {
      throw new UsageException(
          "the picture is a PNG, so its name must end in .png, unlike " + output);
    }
    Output file = Output.isStandard(output) ? null : Output.of(output, input);
    RenderOptions options;
    byte[] png;
    try (ProgressBars progress = terminal.progress();
        Bvh bvh = open(progress)) {
      options = UsageException.checked(() -> Renderer.frame(bvh, given));
      long pixels = (long) options.width() * options.height();
      if (pixels * options.antialias() * options.antialias() / options.threads() >= LONG_JOB) {
        Bvh.warmUp();
      }
      png = draw(bvh, options.withProgress(progress::report));
    }
    if (file == null) {
      terminal.stream().write(png);
    } else {
      file.write(out -> out.write(png));
      terminal.println(Terminal.printable(output.toString()) + ": " + describe(options));
    }
  }

  private byte[] draw(Bvh bvh, RenderOptions checked) throws IOException {
    try {
      return Png.encode(Renderer.render(bvh, checked));
    } catch (IllegalArgumentException unsuitableMesh) {
      throw new IOException(input + ": " + unsuitableMesh.getMessage(), unsuitableMesh);
    }
  }

  private RenderOptions options() {
    RenderOptions options =
        RenderOptions.defaults()
            .withMethod(method)
            .withView(view)
            .withLights(lights)
            .withCull(cull)
            .withOneSidedLighting(oneSidedLighting)
            .withThreads(threads.count());
    if (size != null) {
      Matcher sides = SIZE.matcher(size.strip());
      if (!sides.matches()) {
        throw new UsageException(
            "--size must be like 1920x1080, with sides up to "
                + RenderOptions.MAX_SIDE
                + ", not '"
                + size
                + "'");
      }
      options =
          options.withSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }
    options = antialias == null ? options : options.withAntialias(antialias);
    options = camera.applyTo(options);
    options = up == null ? options : options.withUp(up);
    options = fov == null ? options : options.withFov(fov);
    options = depth == null ? options : options.withDepth(depth);
    options = steps == null ? options : options.withSteps(steps);
    options = heatMax == null ? options : options.withHeatMax(heatMax);
    options.check();
    return options;
  }

  private Bvh open(Progress progress) throws IOException {
    Bvh baked = openIfBaked();
    if (baked != null) {
      for (var option : Objects.requireNonNull(spec.mixins().get("sides")).options()) {
        if (spec.commandLine().getParseResult().hasMatchedOption(option.longestName())) {
          baked.close();
          throw new UsageException(
              option.longestName() + " applies to a mesh; a baked file has its sides built in");
        }
      }
      return baked;
    }
    // Where the picture cannot show the tree, the one that builds sooner will do.
    boolean showsTree = view == View.HEAT || view == View.BOXES;
    BuildOptions defaults = sides.applyTo(BuildOptions.defaults());
    BuildOptions build = showsTree ? defaults : defaults.withStrategy(Strategy.SAH);
    Mesh mesh = readMesh(input, threads.count(), progress);
    return Bvh.open(Baker.bake(mesh, build.withThreads(threads.count()).withProgress(progress)));
  }

  private @Nullable Bvh openIfBaked() throws IOException {
    boolean namedMesh = FileNames.isMesh(input);
    if (namedMesh && !Files.isRegularFile(input)) {
      // A look into a pipe would take its first bytes.
      return null;
    }
    try {
      return Bvh.open(input);
    } catch (BvhFileException e) {
      boolean foreign = e.reason() == BvhFileException.Reason.FOREIGN;
      if (namedMesh
          || (foreign
              && Files.isRegularFile(input)
              && !FileNames.endsWith(input, FileNames.BAKED))) {
        return null;
      }
      throw e;
    }
  }

  /** Gives the camera as options, for the user to move on from. */
  private static String describe(RenderOptions framed) {
    Vec3 eye = framed.eye().orElseThrow();
    Vec3 target = framed.lookAt().orElseThrow();
    Vec3 up = framed.up().orElseThrow();
    int decimals = 4 - (int) Math.floor(Math.log10(target.minus(eye).length()));
    return String.format(
        Locale.ROOT,
        "%dx%d, --eye %s --look-at %s --fov %s%s",
        framed.width(),
        framed.height(),
        text(eye, decimals),
        text(target, decimals),
        text(framed.fov().orElseThrow(), 3),
        up.equals(new Vec3(0, 1, 0)) ? "" : " --up " + text(up, 4));
  }

  private static String text(Vec3 point, int decimals) {
    return text(point.x(), decimals)
        + ","
        + text(point.y(), decimals)
        + ","
        + text(point.z(), decimals);
  }

  private static String text(double value, int decimals) {
    return new BigDecimal(value)
        .setScale(decimals, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
