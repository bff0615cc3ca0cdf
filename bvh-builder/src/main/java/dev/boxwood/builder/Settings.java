package dev.boxwood.builder;

import dev.boxwood.builder.BuildOptions.DoubleSided;
import dev.boxwood.builder.BuildOptions.Handedness;
import dev.boxwood.builder.BuildOptions.Winding;
import dev.boxwood.builder.internal.Revision;
import dev.boxwood.proto.BuildSettings;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.proto.Option;
import dev.boxwood.proto.internal.protobuf.ByteString;
import dev.boxwood.runtime.Bvh;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;

/** Records in a header the options that shaped a file. Equal settings mean an equal file. */
final class Settings {
  private static final long REVISION =
      Revision.of(Baker.class) + Revision.of(Bvh.class) + Revision.of(NodeLayout.class);

  private final BuildSettings.Builder settings = BuildSettings.newBuilder();

  private Settings() {}

  static BuildSettings of(BuildOptions options, byte[] sourceDigest) {
    Settings recorder = new Settings();
    recorder.addOptions(options);
    return recorder
        .settings
        .setStrategy(options.strategy().name())
        .setClockwise(options.winding() == Winding.CW)
        .setLeftHanded(options.handedness() == Handedness.LEFT)
        .setReverseOrientation(options.reverseOrientation())
        .setSourceDigest(withRevision(sourceDigest))
        .build();
  }

  /** Adds the builder's own code to the sources. An empty digest matches nothing. */
  private static ByteString withRevision(byte[] sourceDigest) {
    if (sourceDigest.length == 0 || REVISION == Revision.UNKNOWN) {
      return ByteString.EMPTY;
    }
    ByteBuffer digest = ByteBuffer.allocate(sourceDigest.length + Long.BYTES);
    return ByteString.copyFrom(digest.put(sourceDigest).putLong(REVISION).array());
  }

  /** In order of name. An option that is off, or that the strategy does not read, is left out. */
  private void addOptions(BuildOptions options) {
    Strategy strategy = options.strategy();
    boolean splits = !strategy.equals(Strategy.FLAT);
    boolean nearest = strategy.equals(Strategy.NEAREST);
    boolean randomGroups = strategy.equals(Strategy.RANDOM_GROUPS);
    add(nearest, "distance", spelled(options.distance()));
    add(options.doubleSided() != DoubleSided.NONE, "double-sided", spelled(options.doubleSided()));
    addEach("double-sided-group", options.doubleSidedGroups());
    addEach("double-sided-material", options.doubleSidedMaterials());
    addEach("double-sided-object", options.doubleSidedObjects());
    add(nearest || randomGroups, "group-size", options.groupSize());
    add(splits, "leaf-size", options.leafSize());
    add(splits && options.maxDepth() < NodeLayout.MAX_DEPTH, "max-depth", options.maxDepth());
    add(splits && options.minBoxSize() > 0, "min-box-size", options.minBoxSize());
    add(splits && options.optimize(), "optimize", true);
    add(randomGroups || strategy.equals(Strategy.RANDOM_AXIS), "seed", options.seed());
    add(options.vertexIndices(), "vertex-indices", true);
  }

  private void add(boolean applies, String name, Object value) {
    if (applies) {
      settings.addOptions(Option.newBuilder().setName(name).setValue(value.toString()));
    }
  }

  private void addEach(String name, List<String> values) {
    for (String value : values) {
      add(true, name, value);
    }
  }

  private static String spelled(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
