# See ../../en/messages/sources.ftl.

source-not-an-address = Eso no es una dirección web.
source-not-public = Esa dirección no está en la internet pública, así que no puedo acceder a ella.
source-unreachable = No se ha podido contactar con el sitio.
source-too-slow = El sitio ha tardado demasiado en responder.
source-cut-off = La respuesta del sitio se ha cortado antes del final.
source-redirects = Las redirecciones del sitio no llevan a ninguna parte.
source-forbidden = El sitio no me ha dejado entrar (estado { $status }). Tiene que poder leerse sin iniciar sesión.
source-status = El sitio ha respondido con el estado { $status }.
source-busy = El sitio está ocupado y me pide que vuelva en { $minutes ->
    [one] 1 minuto
   *[other] { $minutes } minutos
}.
source-web-page = En lugar de los productos, el sitio ha respondido con una página web, como la de inicio de sesión. Una hoja tiene que estar compartida con cualquiera que tenga el enlace.
source-no-shop = Eso es una página web, y no he encontrado detrás ninguna tienda abierta de Shopify o WooCommerce. Indica mejor la dirección de un feed de productos, una hoja o un archivo.
source-unexpected = La respuesta del sitio no era su lista de productos.
source-too-large = Los productos superan el límite de { $megabytes } MB.
source-too-many = Shopify solo muestra los primeros { $limit } productos. Indica mejor la dirección de una colección o de un feed de productos.

progress-products = Descargando: { $count ->
    [one] 1 producto
   *[other] { $count } productos
} por ahora…
progress-waiting = El sitio está ocupado, así que espero { $seconds ->
    [one] 1 segundo
   *[other] { $seconds } segundos
}…
