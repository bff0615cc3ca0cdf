package dev.boxwood.cli;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.BuildOptions.DoubleSided;
import dev.boxwood.builder.BuildOptions.Handedness;
import dev.boxwood.builder.BuildOptions.Winding;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say which side of a face is its front, and which faces culling spares. */
final class SideOptions {
  @Option(
      names = "--winding",
      paramLabel = "ccw|cw",
      description = "How a face's corners run, seen from its front (default: ccw).")
  private Winding winding = Winding.CCW;

  @Option(
      names = "--handedness",
      paramLabel = "right|left",
      description = "Of the mesh's axes; left swaps front and back (default: right).")
  private Handedness handedness = Handedness.RIGHT;

  @Option(names = "--reverse-orientation", description = "Swap front and back.")
  private boolean reverseOrientation;

  @Option(
      names = "--double-sided",
      paramLabel = "none|all|auto",
      description =
          "Faces that culling spares, beside transparent ones; auto is every part that is not"
              + " closed (default: none).")
  private DoubleSided doubleSided = DoubleSided.NONE;

  @Option(
      names = "--double-sided-object",
      paramLabel = "NAME",
      description = "Spare this object too. May be repeated.")
  private List<String> objects = new ArrayList<>();

  @Option(
      names = "--double-sided-group",
      paramLabel = "NAME",
      description = "Spare this group too. May be repeated.")
  private List<String> groups = new ArrayList<>();

  @Option(
      names = "--double-sided-material",
      paramLabel = "NAME",
      description = "Spare this material too. May be repeated.")
  private List<String> materials = new ArrayList<>();

  BuildOptions applyTo(BuildOptions options) {
    return options
        .withWinding(winding)
        .withHandedness(handedness)
        .withReverseOrientation(reverseOrientation)
        .withDoubleSided(doubleSided)
        .withDoubleSidedObjects(objects)
        .withDoubleSidedGroups(groups)
        .withDoubleSidedMaterials(materials);
  }
}
