# Downloads, certificates and ports, in any language.

- id: network-certificate
  title: The server's certificate could not be verified
  keywords: [certificate]
  when:
    message: 'CERTIFICATE.VERIFY.FAILED|unable to get local issuer certificate|self.signed certificate in certificate chain|x509: certificate signed by unknown authority'
  unless:
    message: '^num=\d+:'
  cause: >-
    Usually a company proxy or a private server uses its own certificate authority, or this
    installation has no up-to-date CA certificates.
  fix:
    - >-
      Update the system's `ca-certificates`; for Python, also `certifi`, and on macOS run its
      `Install Certificates.command`.
    - >-
      For a proxy or a private server, trust its CA certificate: `SSL_CERT_FILE`,
      `REQUESTS_CA_BUNDLE` in Python, `NODE_EXTRA_CA_CERTS` in Node.
  labels: [network]
  confidence: medium
  zh:
    title: 无法验证服务器证书
    cause: 通常是公司代理或私有服务器使用了自己的证书颁发机构，或本机的 CA 证书缺失、过旧。
    fix:
      - 更新系统的 `ca-certificates`；Python 还需更新 `certifi`，macOS 上请运行其 `Install Certificates.command`。
      - 使用代理或私有服务器时，请信任其 CA 证书：设置 `SSL_CERT_FILE`，Python 用 `REQUESTS_CA_BUNDLE`，Node 用 `NODE_EXTRA_CA_CERTS`。
  examples:
    match:
      - 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate'
    no_match:
      - 'ssl.SSLError: [SSL: BAD_LENGTH] bad length'

- id: network-name-lookup
  title: A host name could not be resolved
  keywords:
    - temporary failure
    - service not known
    - getaddrinfo
    - servname provided
    - could not resolve
    - such host
  when:
    message: 'Temporary failure in name resolution|Name or service not known|getaddrinfo (?:failed|ENOTFOUND|EAI_AGAIN)|nodename nor servname provided|Could not resolve host|: no such host'
  cause: >-
    For an internet host, usually there is no DNS or internet access here, or a proxy is needed. The
    name of a container or cluster service resolves only while that service is running on the same
    network.
  fix:
    - >-
      Try the name with `nslookup` from the same place, and set `HTTPS_PROXY` if the network needs
      it.
    - >-
      For a service, check that it is up and read its own log. If it is the machine's own name, add
      it to the hosts file.
  labels: [network]
  confidence: medium
  zh:
    title: 域名解析失败
    cause: 如果是公网主机，通常是这里没有 DNS 或外网访问，或需要代理。容器或集群中的服务名，只有该服务在同一网络中运行时才能解析。
    fix:
      - 在同一位置用 `nslookup` 查询该名称；如果网络需要代理，请设置 `HTTPS_PROXY`。
      - 如果是服务名，请确认服务已启动并查看它的日志；如果是本机主机名，请把它加入 hosts 文件。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "fetch.py", line 12, in <module>
        socket.gaierror: [Errno -3] Temporary failure in name resolution
    no_match:
      - 'OSError: name is too long'

- id: network-download-unreachable
  title: A download could not reach its server
  keywords:
    - network is unreachable
    - connection timed
    - winerror 10060
    - operation timed
    - route to host
  when:
    message: 'Network is unreachable|Connection timed out|WinError 10060|Errno 60\] Operation timed out|No route to host'
    frame: 'urllib|requests/|http/client|httpx|httpcore|aiohttp'
  cause: >-
    Usually the machine has no direct internet access to that host, because of a firewall or a proxy
    that is not set.
  fix:
    - Try the address with `curl` from the same machine, and set `HTTPS_PROXY` if needed.
    - Or download the file elsewhere and pass its local path.
  labels: [network]
  confidence: medium
  zh:
    title: 下载时连不上服务器
    cause: 通常是因为防火墙或未配置代理，这台机器无法直接访问该主机。
    fix:
      - 在同一台机器上用 `curl` 测试该地址，必要时设置 `HTTPS_PROXY`。
      - 也可以在别处下载好文件，再传入本地路径。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/urllib/request.py", line 12, in do_open
        TimeoutError: [Errno 110] Connection timed out
    no_match:
      - 'TimeoutError: [Errno 110] Connection timed out'

- id: network-proxy
  title: The configured proxy does not work
  keywords:
    - connect to proxy
    - tunnel connection
    - hostname requires
    - unknown scheme
    - missing dependencies
  when:
    message: '(?:Cannot|Unable to) connect to proxy|Tunnel connection failed|check.hostname requires server.hostname|Unknown scheme for proxy URL|Missing dependencies for SOCKS support'
  cause: >-
    A proxy is set in the environment or system settings, and usually it is not running or its
    address has the wrong scheme.
  fix:
    - >-
      Check `HTTP_PROXY`, `HTTPS_PROXY` and `ALL_PROXY`; most proxies need `http://host:port`, even
      for HTTPS.
    - List local addresses in `NO_PROXY`.
  labels: [network]
  confidence: medium
  supersedes: [network-closed-by-server]
  zh:
    title: 配置的代理不可用
    cause: 环境变量或系统设置中配置了代理，通常是代理没有运行，或地址的协议写错了。
    fix:
      - 检查 `HTTP_PROXY`、`HTTPS_PROXY` 和 `ALL_PROXY`；多数代理即使用于 HTTPS 也应写成 `http://host:port`。
      - 把本地地址加入 `NO_PROXY`。
  examples:
    match:
      - 'OSError: Tunnel connection failed: 407 Proxy Authentication Required'
    no_match:
      - 'OSError: connection failed'

- id: network-download-interrupted
  title: A download was cut off
  keywords: [incompleteread, retrieval incomplete, consistency check]
  when:
    message: 'IncompleteRead\(\d+ bytes read|retrieval incomplete: got only|Consistency check failed: file should be of size'
  cause: >-
    The connection closed before the whole file arrived, usually because of an unstable network or
    proxy.
  fix:
    - Delete the partial file and try again, or fetch it with a tool that can resume.
  labels: [network]
  confidence: medium
  zh:
    title: 下载中途断开
    cause: 文件还没传完连接就断开了，通常是网络或代理不稳定。
    fix:
      - 删除不完整的文件后重试，或改用支持断点续传的工具下载。
  examples:
    match:
      - 'urllib3.exceptions.ProtocolError: (''Connection broken: IncompleteRead(1024 bytes read, 4096 more expected)'')'
    no_match:
      - 'OSError: read failed'

- id: network-port-in-use
  title: The port is already taken
  keywords: [ddress already, eaddrinuse, each socket address, winerror 10048]
  when:
    message: '[Aa]ddress already in use|EADDRINUSE|Only one usage of each socket address|WinError 10048'
  cause: Another process listens on that port, usually an earlier run that has not exited.
  fix:
    - >-
      Find it with `lsof -i :PORT` (`netstat -ano` on Windows) and stop it, or choose a different
      port.
    - If nothing listens, the system is holding a closed socket. Wait a minute, or set `SO_REUSEADDR`.
  labels: [configuration]
  confidence: medium
  zh:
    title: 端口已被占用
    cause: 另一个进程正在监听该端口，通常是之前的实例还没有退出。
    fix:
      - 用 `lsof -i :端口`（Windows 为 `netstat -ano`）找到并结束它，或换一个端口。
      - 如果没有进程在监听，说明系统仍保留着刚关闭的 socket。请等一分钟，或设置 `SO_REUSEADDR`。
  examples:
    match:
      - 'OSError: [Errno 98] Address already in use'
    no_match:
      - 'OSError: [Errno 99] Cannot assign requested address'

- id: network-local-service-down
  title: Nothing is listening at the local address
  keywords: [connection refused, actively refused, econnrefused, dial tcp]
  when:
    message:
      - 'host=.(?:localhost|127\.0\.0\.1|0\.0\.0\.0).{0,400}(?:Connection refused|actively refused)'
      - '(?:ECONNREFUSED|dial tcp) (?:127\.0\.0\.1|\[?::1\]?|localhost):\d+(?!\d*: i/o)'
  cause: >-
    Usually the service has not started yet, has crashed, or uses another port. Inside a container,
    `localhost` is the container itself.
  fix:
    - >-
      Read the service's own log, and check its host and port; between containers, use the service's
      name.
  labels: [network]
  confidence: medium
  zh:
    title: 本地地址上没有服务在监听
    cause: 通常是服务还没启动、已经崩溃，或使用了其他端口。在容器中，`localhost` 指的是容器自己。
    fix:
      - 查看该服务自己的日志并核对主机和端口；容器之间请使用服务名。
  examples:
    match:
      - |
        Error: connect ECONNREFUSED 127.0.0.1:5432
            at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1555:16)
    no_match:
      - 'OSError: Connection refused'

- id: network-closed-by-server
  title: The other end dropped the connection
  keywords: [closed connection without]
  when:
    message: 'Remote end closed connection without response'
  cause: >-
    It closed before any answer came. Usually a proxy, firewall or overloaded server cut it off; if
    the server is your own, it may have crashed on this request.
  fix:
    - Try again, with retries for long transfers, and test the same address with `curl -v`.
    - Check `HTTP_PROXY` and `HTTPS_PROXY`, or read the server's log.
  labels: [network]
  confidence: medium
  zh:
    title: 连接被对方中断
    cause: 连接在收到任何响应之前就被关闭了。通常是被代理、防火墙或过载的服务器中断；如果是自己的服务，也可能是它在处理该请求时崩溃了。
    fix:
      - 重试（长时间传输请加上自动重试），并用 `curl -v` 测试同一地址。
      - 检查 `HTTP_PROXY` 和 `HTTPS_PROXY`，或查看服务端日志。
  examples:
    match:
      - 'http.client.RemoteDisconnected: Remote end closed connection without response'
    no_match:
      - 'ValueError: I/O operation on closed file'

- id: network-address-not-local
  title: The address to listen on is not this machine's
  keywords: [assign requested address]
  when:
    message: '(?:Cannot|Can.t) assign requested address'
    frame: ':(?:server_bind|create_server|bind_sockets|bind)$'
  cause: >-
    A server can bind only to a local interface. Usually it was given a public or host address
    inside a container or cloud machine, or `localhost` means `::1` where IPv6 is off.
  fix:
    - Use `127.0.0.1`, or an address that `ip addr` lists.
  labels: [network]
  confidence: medium
  zh:
    title: 要监听的地址不属于本机
    cause: 服务只能绑定本机网卡的地址。通常是在容器或云主机中填了公网或宿主机地址，或 `localhost` 被解析为 `::1` 而 IPv6 已关闭。
    fix:
      - 改用 `127.0.0.1`，或 `ip addr` 列出的地址。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/socketserver.py", line 42, in server_bind
        OSError: [Errno 99] Cannot assign requested address
    no_match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/socket.py", line 42, in create_connection
        OSError: [Errno 99] Cannot assign requested address
