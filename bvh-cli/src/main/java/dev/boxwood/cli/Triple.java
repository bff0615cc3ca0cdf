package dev.boxwood.cli;

import dev.boxwood.tracer.Vec3;
import java.util.Arrays;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a point or a direction. */
final class Triple implements ITypeConverter<Vec3> {
  @Override
  public Vec3 convert(String text) {
    String[] parts = text.strip().split("\\s*,\\s*|\\s+", -1);
    try {
      if (parts.length == 3) {
        double[] xyz = Arrays.stream(parts).mapToDouble(Double::parseDouble).toArray();
        return new Vec3(xyz[0], xyz[1], xyz[2]);
      }
    } catch (NumberFormatException _) {
      // Reported below, like the wrong count.
    }
    throw new TypeConversionException("'" + text + "' is not three numbers, like 1.5,2,-3");
  }
}
