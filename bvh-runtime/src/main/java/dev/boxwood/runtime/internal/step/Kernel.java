package dev.boxwood.runtime.internal.step;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.boxwood.proto.NodeLayout;
import java.lang.management.ManagementFactory;
import java.nio.ByteOrder;

/**
 * Says which kernel this JVM can run, and why not a better one. Vector code that C2 does not turn
 * into instructions allocates at each operation and crawls, so in doubt the answer is scalar.
 */
public final class Kernel {
  public static final Steps SCALAR_STEPS = new ScalarSteps();

  /** Whether the vector kernel passes the checks that take no time. */
  static final boolean MAY_USE_VECTORS =
      !"scalar".equals(System.getProperty("boxwood.kernel")) && allows(missingFromJvm());

  /** Floats in a vector: 8, 4, 1 for the scalar kernel, or 0 until someone has asked. */
  private static int lanes;

  private Kernel() {}

  public static String name() {
    int lanes = lanes();
    return lanes == 1 ? "scalar" : "vector-" + lanes * Float.SIZE;
  }

  /** With 128 bits, the JIT has no instructions for comparing two doubles at once. */
  public static boolean hasVectorsOfDoubles() {
    return VectorSteps.LANES == NodeLayout.WIDTH;
  }

  public static Steps vectorSteps() {
    return VectorSteps.INSTANCE;
  }

  /** The first call takes some tens of milliseconds, so no query makes it. */
  static synchronized int lanes() {
    if (lanes == 0) {
      lanes = MAY_USE_VECTORS && allows(Options.missing()) ? VectorSteps.LANES : 1;
    }
    return lanes;
  }

  /** Settles for the scalar kernel after all. */
  static synchronized void giveUp(String reason) {
    if (lanes != 1 && !allows(reason)) {
      lanes = 1;
    }
  }

  /** Returns whether there is no reason against the vector kernel, and logs it if there is. */
  private static boolean allows(String reason) {
    if (!reason.isEmpty()) {
      System.getLogger("dev.boxwood.runtime")
          .log(
              System.Logger.Level.WARNING,
              "Boxwood runs its scalar kernel, which is several times slower, because " + reason);
    }
    return reason.isEmpty();
  }

  private static String missingFromJvm() {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      return "the JVM was started without --add-modules jdk.incubator.vector";
    }
    if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
      return "the module jdk.management is missing; add it to --add-modules";
    }
    if (ByteOrder.nativeOrder() != ByteOrder.LITTLE_ENDIAN) {
      return "the processor is big-endian";
    }
    return "";
  }

  /** In a class of its own, which is loaded only where its modules are. */
  private static final class Options {
    static String missing() {
      HotSpotDiagnosticMXBean vm;
      boolean compiles;
      try {
        vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        compiles =
            vm != null
                && is(vm, "UseCompiler", "true")
                && (is(vm, "TieredStopAtLevel", "4") || is(vm, "TieredCompilation", "false"))
                && !System.getProperty("java.vm.info", "").contains("emulated-client");
      } catch (IllegalArgumentException notHotSpot) {
        return "the JVM is not HotSpot";
      }
      if (vm == null || !compiles) {
        return "the C2 compiler is turned off";
      }
      if (!is(vm, "UseFMA", "true")) {
        return "the processor has no fused multiply-add, or UseFMA is turned off";
      }
      return VectorSteps.fitTheProcessor() ? "" : "the processor's vectors have under 128 bits";
    }

    private static boolean is(HotSpotDiagnosticMXBean vm, String option, String value) {
      return vm.getVMOption(option).getValue().equals(value);
    }
  }
}
