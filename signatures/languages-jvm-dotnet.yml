# Java and .NET.

- id: java-class-version
  title: The class was compiled for a newer Java
  keywords: [more recent version, unsupported major.minor version, unsupported class file]
  when:
    message: 'compiled by a more recent version of the Java Runtime|Unsupported major\.minor version|Unsupported class file major version'
  cause: >-
    The JVM or build tool that reads it is older than the JDK that compiled it. Class file version
    52 is Java 8, 55 is 11, 61 is 17 and 65 is 21.
  fix:
    - >-
      Run with that Java or a newer one (check `JAVA_HOME`), upgrade the tool, or compile with a
      lower `--release`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 该类是为更新版本的 Java 编译的
    cause: 读取它的 JVM 或构建工具比编译它的 JDK 旧。class 文件版本 52 对应 Java 8，55 对应 11，61 对应 17，65 对应 21。
    fix:
      - 改用该版本或更新的 Java（检查 `JAVA_HOME`）、升级构建工具，或用更低的 `--release` 编译。
  examples:
    match:
      - 'Exception in thread "main" java.lang.UnsupportedClassVersionError: app/Main has been compiled by a more recent version of the Java Runtime (class file version 61.0)'
    no_match:
      - 'java.lang.IllegalStateException: Unsupported version'

- id: java-native-library
  title: The JVM cannot load a native library
  keywords:
    - in java.library.path
    - find dependent libraries
    - initialization routine failed
    - couldn
    - native library for os
    - not found
  when:
    type: 'UnsatisfiedLinkError'
    message: 'no \S+ in java\.library\.path|Can.t find dependent libraries|initialization routine failed|couldn.t find .lib\S+\.so|Cannot find \w+ native library for OS|library \S+ not found'
  cause: >-
    Usually the native library for this system and processor is not packaged, or another library
    that it needs is missing or too old.
  fix:
    - Add the native artifact for your platform or ABI, or its folder to `java.library.path`.
    - >-
      On Windows, install the current Visual C++ Redistributable and update the JDK, whose own older
      `msvcp140.dll` is loaded first.
  labels: [installation]
  confidence: medium
  zh:
    title: JVM 无法加载原生库
    cause: 通常是没有打包适用于当前系统和处理器的原生库，或它依赖的其他库缺失或过旧。
    fix:
      - 添加对应平台或 ABI 的原生依赖，或把其目录加入 `java.library.path`。
      - Windows 上请安装最新的 Visual C++ 运行库并升级 JDK，因为 JDK 自带的旧版 `msvcp140.dll` 会被优先加载。
  examples:
    match:
      - 'java.lang.UnsatisfiedLinkError: no opencv_java490 in java.library.path'
    no_match:
      - 'java.lang.IllegalStateException: no entry in the path'

- id: java-heap
  title: The JVM's heap is full
  keywords: [java heap space, gc overhead limit exceeded]
  when:
    message: '^Java heap space|GC overhead limit exceeded'
  cause: >-
    The heap has its own limit, by default a quarter of the machine's memory. Usually the data needs
    more. If a small input fills it, a leak or an endless loop is allocating.
  fix:
    - Raise it with `-Xmx`. If it fills again, take a dump with `-XX:+HeapDumpOnOutOfMemoryError`.
  labels: [out-of-memory]
  confidence: medium
  zh:
    title: JVM 堆内存已满
    cause: 堆有自己的上限，默认是机器内存的四分之一。通常是数据需要更多内存；如果很小的输入也会占满，则是泄漏或死循环在不断分配。
    fix:
      - 用 `-Xmx` 调大上限。如果再次占满，请用 `-XX:+HeapDumpOnOutOfMemoryError` 获取堆转储。
  examples:
    match:
      - 'java.lang.OutOfMemoryError: Java heap space'
    no_match:
      - 'java.lang.OutOfMemoryError: Metaspace'

- id: java-dependency-versions
  title: Two versions of a library are mixed on the classpath
  keywords: [nosuchmethoderror, nosuchfielderror, abstractmethoderror, incompatibleclasschangeerror]
  when:
    type: 'java\.lang\.(?:NoSuchMethodError|NoSuchFieldError|AbstractMethodError|IncompatibleClassChangeError)'
  unless:
    message: 'in class Ljava/|/system/framework/'
  cause: >-
    Usually the caller was compiled against another version of this class than the one that was
    loaded.
  fix:
    - >-
      Find the versions with `mvn dependency:tree` or `gradle dependencies`, and align or exclude
      them. For a `scala.` class, run the Scala version in the artifact's suffix, such as `_2.12`.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: classpath 中混有同一个库的不同版本
    cause: 通常是调用方编译时所用的类版本与运行时加载到的不同。
    fix:
      - 用 `mvn dependency:tree` 或 `gradle dependencies` 找出各个版本，再统一或排除。如果是 `scala.` 下的类，请使用构件后缀（如 `_2.12`）对应的 Scala 版本。
  examples:
    match:
      - |
        java.lang.NoSuchMethodError: com.google.common.base.Preconditions.checkArgument(ZLjava/lang/String;I)V
            at app.Main.main(Main.java:12)
    no_match:
      - 'java.lang.NoSuchMethodException: app.Main.run()'

- id: java-class-missing
  title: A class is missing at run time
  keywords: [classnotfoundexception, noclassdeffounderror]
  when:
    type: 'ClassNotFoundException|NoClassDefFoundError'
    message: '^(?<name>\w+(?:[./][\w$]+)+)'
  cause: >-
    Usually the JAR that holds {name} was left out of the classpath or the packaged app, or is of
    another version. Java 11 also dropped `javax.xml.bind`.
  fix:
    - Add that dependency at runtime scope, and check that shading or shrinking keeps the class.
  labels: [installation]
  confidence: medium
  zh:
    title: 运行时缺少某个类
    cause: 通常是包含 {name} 的 JAR 不在 classpath 或打包结果中，或版本不对。另外 Java 11 起已移除 `javax.xml.bind`。
    fix:
      - 以运行时作用域添加该依赖，并确认 shade 或代码压缩没有去掉这个类。
  examples:
    match:
      - 'java.lang.NoClassDefFoundError: org/slf4j/LoggerFactory'
    no_match:
      - 'java.lang.NoClassDefFoundError: Could not initialize class app.Native'

- id: java-module-closed
  title: A library uses JDK internals that newer Java closes
  keywords: [module java]
  when:
    message: 'module java\.\w+ does not .?(?:opens|export) (?<package>[\w.]+\w)'
  cause: Java 16 and later forbid access to {package}, and this library predates that.
  fix:
    - >-
      Upgrade the library, or start Java with `--add-opens java.base/{package}=ALL-UNNAMED` (using
      the module that the message names).
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 某个库用到了新版 Java 已封闭的 JDK 内部接口
    cause: Java 16 起禁止访问 {package}，而该库还没有适配。
    fix:
      - 升级该库，或在启动 Java 时加上 `--add-opens java.base/{package}=ALL-UNNAMED`（模块名以报错为准）。
  examples:
    match:
      - 'java.lang.reflect.InaccessibleObjectException: Unable to make field accessible: module java.base does not "opens java.nio" to unnamed module'
    no_match:
      - 'java.lang.IllegalStateException: module is closed'

- id: dotnet-native-library
  title: .NET cannot load a native library
  keywords: [dllnotfoundexception]
  when:
    type: 'DllNotFoundException'
  cause: >-
    Usually the native library for this system and processor was not copied to the output folder, or
    another library that it needs is missing.
  fix:
    - >-
      Reference the package with the native runtime from the executable project, and build for x64
      or a runtime identifier. In Unity, enable the plug-in for this platform.
    - >-
      If the file is there, install the Visual C++ Redistributable on Windows, or list what it needs
      with `ldd` on Linux or `otool -L` on macOS, which may also have quarantined a download.
  labels: [installation]
  confidence: medium
  zh:
    title: .NET 无法加载原生库
    cause: 通常是适用于当前系统和处理器的原生库没有被复制到输出目录，或它依赖的其他库缺失。
    fix:
      - 在可执行项目中引用带原生运行时的包，并按 x64 或指定的运行时标识符构建；在 Unity 中，为该平台启用插件。
      - 如果文件存在，Windows 上请安装 Visual C++ 运行库；Linux 上用 `ldd`、macOS 上用 `otool -L` 查看它的依赖；macOS 还可能隔离了下载的文件。
  examples:
    match:
      - 'System.DllNotFoundException: Unable to load DLL ''onnxruntime'' or one of its dependencies'
    no_match:
      - 'System.IO.FileNotFoundException: Could not find file ''a.txt'''

- id: dotnet-native-library-mobile
  title: The native library is not in the mobile build
  keywords: [dllnotfoundexception]
  when:
    type: 'DllNotFoundException'
    log: '\b(?:iOS|iPhone|iPad|Android)\b'
  unless:
    log: '\b[A-Z]:\\.{0,200}\.dll\b|0x8007007E'
  supersedes: [dotnet-native-library]
  cause: >-
    A desktop library does not carry over to a phone. Usually the plug-in has no binary for this
    platform and processor, or the build did not include it.
  fix:
    - >-
      On iOS, link the plug-in's static library or framework into the Xcode project; statically
      linked code is imported with `DllImport("__Internal")`.
    - On Android, include its `.so` for the device's ABI, such as `arm64-v8a`.
  labels: [installation]
  confidence: medium
  zh:
    title: 移动端构建中没有该原生库
    cause: 桌面端的库不能直接用于手机。通常是插件没有适用于该平台和处理器的二进制文件，或构建时没有包含它。
    fix:
      - iOS 上，把插件的静态库或 framework 链接进 Xcode 工程；静态链接的代码要用 `DllImport("__Internal")` 导入。
      - Android 上，加入与设备 ABI（如 `arm64-v8a`）对应的 `.so`。
  examples:
    match:
      - |
        Target: iOS 17

        System.DllNotFoundException: Unable to load DLL 'codec'
           at Demo.Player.Start()
    no_match:
      - |
        System.DllNotFoundException: Unable to load DLL 'codec'
           at Demo.Player.Start()

- id: dotnet-bitness
  title: The process and a DLL are built for different processors
  keywords: [badimageformatexception]
  when:
    type: 'BadImageFormatException'
  cause: Usually a 32-bit process is loading a 64-bit native library, or the reverse.
  fix:
    - Set the platform target to x64 and turn off "Prefer 32-bit".
  labels: [installation]
  confidence: medium
  zh:
    title: 进程与 DLL 的目标处理器架构不同
    cause: 通常是 32 位进程加载了 64 位的原生库，或者相反。
    fix:
      - 把目标平台设为 x64，并取消“首选 32 位”。
  examples:
    match:
      - 'System.BadImageFormatException: An attempt was made to load a program with an incorrect format. (0x8007000B)'
    no_match:
      - 'System.FormatException: Input string was not in a correct format.'

- id: dotnet-assembly-missing
  title: .NET cannot find an assembly in the required version
  keywords: [file or assembly, 未能加载文件或程序集]
  when:
    type: 'FileNotFoundException|FileLoadException'
    message: 'Could not load file or assembly .(?<assembly>[\w.]+)|未能加载文件或程序集.(?<assembly>[\w.]+)'
  cause: Usually {assembly} was not deployed, or two packages need different versions of it.
  fix:
    - >-
      Reference it directly in the highest version needed and rebuild. On .NET Framework, add a
      binding redirect.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: .NET 找不到所需版本的程序集
    cause: 通常是 {assembly} 没有被部署，或有两个包依赖它的不同版本。
    fix:
      - 直接引用所需的最高版本后重新生成。.NET Framework 还需添加绑定重定向。
  examples:
    match:
      - 'System.IO.FileNotFoundException: Could not load file or assembly ''System.Memory, Version=4.0.1.1'''
    no_match:
      - 'System.IO.FileNotFoundException: Could not find file ''a.txt'''
