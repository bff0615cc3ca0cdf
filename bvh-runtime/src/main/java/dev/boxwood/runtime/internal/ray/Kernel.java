package dev.boxwood.runtime.internal.ray;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteOrder;

/** Chooses the steps, once for the JVM, so that the JIT sees a constant. */
public final class Kernel {
  /** Floats in a vector: 8, 4, or 1 for the scalar kernel. */
  public static final int LANES = vectorsAreFast() ? VectorSteps.usableLanes() : 1;

  public static final Steps STEPS = LANES == 1 ? new ScalarSteps() : VectorSteps.create();

  private Kernel() {}

  public static String name() {
    return LANES == 1 ? "scalar" : "vector-" + LANES * Float.SIZE;
  }

  /** Vector code that C2 does not turn into instructions allocates at each operation and crawls. */
  private static boolean vectorsAreFast() {
    if ("scalar".equals(System.getProperty("boxwood.kernel"))
        || ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()
        || ByteOrder.nativeOrder() != ByteOrder.LITTLE_ENDIAN) {
      return false;
    }
    return isSet("UseFMA", "true")
        && isSet("UseCompiler", "true")
        && (isSet("TieredStopAtLevel", "4") || isSet("TieredCompilation", "false"))
        && !System.getProperty("java.vm.info", "").contains("emulated-client");
  }

  private static boolean isSet(String option, String value) {
    try {
      HotSpotDiagnosticMXBean vm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return vm != null && vm.getVMOption(option).getValue().equals(value);
    } catch (IllegalArgumentException notHotSpot) {
      return false;
    }
  }
}
