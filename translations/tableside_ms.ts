<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ms">
<context>
    <name>data</name>
    <message>
        <source>Finland</source>
        <translation>Finland</translation>
    </message>
    <message>
        <source>This map’s rules come from one unfinished source, and the rest are open. Enter any differences from your rule sheet in the map editor.</source>
        <translation>Peraturan peta ini diambil daripada satu sumber yang tidak lengkap; selebihnya belum pasti. Jika helaian peraturan anda berbeza, betulkan dalam editor peta.</translation>
    </message>
    <message>
        <source>No track crosses a red border. Build toward Russia and Sweden, never from them.</source>
        <translation>Landasan tidak boleh merentasi sempadan merah. Bina ke arah Rusia dan Sweden, bukan dari sana.</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Perancis</translation>
    </message>
    <message>
        <source>No source was found for this map’s special rules, so it plays by the base rules. Enter the differences from your rule sheet once, in the map editor.</source>
        <translation>Peraturan khas peta ini tidak ditemui, jadi peraturan asas digunakan. Jika helaian peraturan anda berbeza, betulkan sekali sahaja dalam editor peta.</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>Jerman</translation>
    </message>
    <message>
        <source>Put two cubes on every city, three on Königsberg and four on Wien.</source>
        <translation>Letakkan dua kiub di setiap bandar, tiga di Königsberg dan empat di Wien.</translation>
    </message>
    <message>
        <source>Put one cube on each green foreign terminal. It shows the colour that the terminal accepts.</source>
        <translation>Letakkan satu kiub di setiap terminal asing hijau. Kiub itu menunjukkan warna yang diterima terminal.</translation>
    </message>
    <message>
        <source>Only complete links may be built. The direct link joins Köln/Düsseldorf and Essen/Dortmund.</source>
        <translation>Hanya laluan lengkap boleh dibina. Laluan terus menghubungkan Köln/Düsseldorf dengan Essen/Dortmund.</translation>
    </message>
    <message>
        <source>No cube passes through a foreign terminal.</source>
        <translation>Kiub tidak boleh melalui terminal asing.</translation>
    </message>
    <message>
        <source>Berlin gets one more cube from the bag. Terminals produce nothing.</source>
        <translation>Berlin mendapat satu lagi kiub dari beg. Terminal tidak mengeluarkan apa-apa.</translation>
    </message>
    <message>
        <source>Hungary</source>
        <translation>Hungary</translation>
    </message>
    <message>
        <source>Poland</source>
        <translation>Poland</translation>
    </message>
    <message>
        <source>Put three cubes each on Warsaw, Wrocław and Gdańsk, and two on every other city.</source>
        <translation>Letakkan tiga kiub setiap satu di Warsaw, Wrocław dan Gdańsk, dan dua di setiap bandar lain.</translation>
    </message>
    <message>
        <source>Before the dice, Warsaw gets a black cube from the bag, if there is one.</source>
        <translation>Sebelum dadu dibaling, Warsaw mendapat satu kiub hitam dari beg, jika ada.</translation>
    </message>
    <message>
        <source>Rust Belt</source>
        <translation>Rust Belt</translation>
    </message>
    <message>
        <source>Put three cubes each on Pittsburgh and Wheeling, and two on every other city.</source>
        <translation>Letakkan tiga kiub setiap satu di Pittsburgh dan Wheeling, dan dua di setiap bandar lain.</translation>
    </message>
    <message>
        <source>Southern U.S.</source>
        <translation>Selatan A.S.</translation>
    </message>
    <message>
        <source>Put a white cotton cube on every town.</source>
        <translation>Letakkan satu kiub kapas putih di setiap pekan.</translation>
    </message>
    <message>
        <source>Put four cubes on Atlanta, three each on the ports (Charleston, Savannah, Mobile, New Orleans), and one on every other city.</source>
        <translation>Letakkan empat kiub di Atlanta, tiga di setiap pelabuhan (Charleston, Savannah, Mobile, New Orleans), dan satu di setiap bandar lain.</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>Kapas</translation>
    </message>
    <message>
        <source>Cotton stays when its town is urbanized.</source>
        <translation>Kapas kekal apabila pekannya dijadikan bandar.</translation>
    </message>
    <message>
        <source>Cotton stops at the first port, and leaves the game.</source>
        <translation>Kapas berhenti di pelabuhan pertama, lalu keluar dari permainan.</translation>
    </message>
    <message>
        <source>Atlanta gets one more cube from the bag.</source>
        <translation>Atlanta mendapat satu lagi kiub dari beg.</translation>
    </message>
    <message>
        <source>St. Lucia</source>
        <translation>St. Lucia</translation>
    </message>
    <message>
        <source>Put one cube on every plain and river hex.</source>
        <translation>Letakkan satu kiub di setiap heks dataran dan sungai.</translation>
    </message>
    <message>
        <source>Building on a hex puts its cube on that track.</source>
        <translation>Apabila anda membina di heks, letakkan kiubnya di atas landasan itu.</translation>
    </message>
    <message>
        <source>A cube on track can be delivered, even from an unfinished link. Tap that stretch as a link.</source>
        <translation>Kiub di atas landasan boleh dihantar, walaupun dari laluan yang belum siap. Ketik bahagian itu sebagai satu laluan.</translation>
    </message>
    <message>
        <source>Western U.S.</source>
        <translation>Barat A.S.</translation>
    </message>
    <message>
        <source>Put two cubes on every city and one on every town.</source>
        <translation>Letakkan dua kiub di setiap bandar dan satu di setiap pekan.</translation>
    </message>
    <message>
        <source>East: Duluth, Minneapolis, Des Moines, St. Louis, Memphis, Vicksburg, New Orleans, and Kansas City once urbanized.</source>
        <translation>Timur: Duluth, Minneapolis, Des Moines, St. Louis, Memphis, Vicksburg, New Orleans, dan Kansas City setelah menjadi bandar.</translation>
    </message>
    <message>
        <source>West: Seattle, San Francisco, Los Angeles, and Portland and San Diego once urbanized.</source>
        <translation>Barat: Seattle, San Francisco, Los Angeles, serta Portland dan San Diego setelah menjadi bandar.</translation>
    </message>
    <message>
        <source>East–west bonus</source>
        <translation>Bonus timur–barat</translation>
    </message>
    <message>
        <source>Empty Quarter</source>
        <translation>Rub al-Khali</translation>
    </message>
    <message>
        <source>Mediterranean Sea</source>
        <translation>Laut Mediterranean</translation>
    </message>
    <message>
        <source>Forts by resource icon: see the card</source>
        <translation>Kubu ikut ikon sumber: lihat kad</translation>
    </message>
    <message>
        <source>A + beside its armies: see the card</source>
        <translation>Tanda + di sebelah tenteranya: lihat kad</translation>
    </message>
    <message>
        <source>Sumerians</source>
        <translation>Sumeria</translation>
    </message>
    <message>
        <source>Tigris</source>
        <translation>Tigris</translation>
    </message>
    <message>
        <source>Egyptians</source>
        <translation>Mesir</translation>
    </message>
    <message>
        <source>Nile</source>
        <translation>Nil</translation>
    </message>
    <message>
        <source>Minoans</source>
        <translation>Minoa</translation>
    </message>
    <message>
        <source>Crete</source>
        <translation>Kreta</translation>
    </message>
    <message>
        <source>Hittites</source>
        <translation>Hitit</translation>
    </message>
    <message>
        <source>Anatolia</source>
        <translation>Anatolia</translation>
    </message>
    <message>
        <source>Assyrians</source>
        <translation>Assyria</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mesopotamia</translation>
    </message>
    <message>
        <source>Zhou Dynasty</source>
        <translation>Dinasti Zhou</translation>
    </message>
    <message>
        <source>Yangtze</source>
        <translation>Yangtze</translation>
    </message>
    <message>
        <source>Vedics</source>
        <translation>Orang Veda</translation>
    </message>
    <message>
        <source>Hindu Kush</source>
        <translation>Hindu Kush</translation>
    </message>
    <message>
        <source>Greeks</source>
        <translation>Yunani</translation>
    </message>
    <message>
        <source>Pindus</source>
        <translation>Pindus</translation>
    </message>
    <message>
        <source>Weaponry</source>
        <translation>Persenjataan</translation>
    </message>
    <message>
        <source>Put five cubes each on Russia and Sweden. Fill the other cities as your rule sheet says.</source>
        <translation>Letakkan lima kiub setiap satu di Rusia dan Sweden. Isi bandar lain mengikut helaian peraturan anda.</translation>
    </message>
    <message>
        <source>The links between Espoo, Helsinki and Vantaa are nobody’s.</source>
        <translation>Laluan antara Espoo, Helsinki dan Vantaa tiada pemilik.</translation>
    </message>
    <message>
        <source>The town’s cube goes back in the bag.</source>
        <translation>Kiub pekan itu dikembalikan ke dalam beg.</translation>
    </message>
    <message>
        <source>Start at a printed east or west city, and keep your track in one piece until the coasts are joined.</source>
        <translation>Mulakan di bandar timur atau barat yang tercetak, dan pastikan landasan anda bersambung hingga kedua-dua pantai terhubung.</translation>
    </message>
    <message>
        <source>A town’s cube can be delivered, and is never refilled. The Setup tab lists east and west.</source>
        <translation>Kiub pekan boleh dihantar, dan tidak diisi semula. Tab Persediaan menyenaraikan timur dan barat.</translation>
    </message>
    <message>
        <source>Carthaginians</source>
        <translation>Carthage</translation>
    </message>
    <message>
        <source>Celts</source>
        <translation>Celt</translation>
    </message>
    <message>
        <source>Han Dynasty</source>
        <translation>Dinasti Han</translation>
    </message>
    <message>
        <source>Macedonians</source>
        <translation>Macedonia</translation>
    </message>
    <message>
        <source>Mauryans</source>
        <translation>Maurya</translation>
    </message>
    <message>
        <source>Persians</source>
        <translation>Parsi</translation>
    </message>
    <message>
        <source>Romans</source>
        <translation>Rom</translation>
    </message>
    <message>
        <source>Scythians</source>
        <translation>Scythia</translation>
    </message>
    <message>
        <source>Arabs</source>
        <translation>Arab</translation>
    </message>
    <message>
        <source>Byzantines</source>
        <translation>Byzantine</translation>
    </message>
    <message>
        <source>Franks</source>
        <translation>Frank</translation>
    </message>
    <message>
        <source>Goths</source>
        <translation>Goth</translation>
    </message>
    <message>
        <source>Guptas</source>
        <translation>Gupta</translation>
    </message>
    <message>
        <source>Huns</source>
        <translation>Hun</translation>
    </message>
    <message>
        <source>Sassanids</source>
        <translation>Sasani</translation>
    </message>
    <message>
        <source>Tang Dynasty</source>
        <translation>Dinasti Tang</translation>
    </message>
    <message>
        <source>Ming Dynasty</source>
        <translation>Dinasti Ming</translation>
    </message>
    <message>
        <source>Mongols</source>
        <translation>Mongol</translation>
    </message>
    <message>
        <source>Ottomans</source>
        <translation>Uthmaniyah</translation>
    </message>
    <message>
        <source>Portugal</source>
        <translation>Portugal</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Sepanyol</translation>
    </message>
    <message>
        <source>Vikings</source>
        <translation>Viking</translation>
    </message>
    <message>
        <source>Britain</source>
        <translation>Britain</translation>
    </message>
    <message>
        <source>Mughals</source>
        <translation>Mughal</translation>
    </message>
    <message>
        <source>Qing Dynasty</source>
        <translation>Dinasti Qing</translation>
    </message>
    <message>
        <source>Russia</source>
        <translation>Rusia</translation>
    </message>
    <message>
        <source>Middle East</source>
        <translation>Timur Tengah</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Afrika Utara</translation>
    </message>
    <message>
        <source>Southern Europe</source>
        <translation>Eropah Selatan</translation>
    </message>
    <message>
        <source>India</source>
        <translation>India</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Northern Europe</source>
        <translation>Eropah Utara</translation>
    </message>
    <message>
        <source>Eurasia</source>
        <translation>Eurasia</translation>
    </message>
    <message>
        <source>North America</source>
        <translation>Amerika Utara</translation>
    </message>
    <message>
        <source>South America</source>
        <translation>Amerika Selatan</translation>
    </message>
    <message>
        <source>Africa</source>
        <translation>Afrika</translation>
    </message>
    <message>
        <source>Harappa</source>
        <translation>Harappa</translation>
    </message>
    <message>
        <source>Phoenicia</source>
        <translation>Phoenicia</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Jepun</translation>
    </message>
    <message>
        <source>Black Death</source>
        <translation>Maut Hitam</translation>
    </message>
    <message>
        <source>Treachery</source>
        <translation>Pengkhianatan</translation>
    </message>
    <message>
        <source>Jihad</source>
        <translation>Jihad</translation>
    </message>
    <message>
        <source>Russia takes any colour and loses a cube of the mover’s choice each time, until it is empty. So does Sweden, which opens once some engine reaches 4.</source>
        <translation>Rusia menerima sebarang warna dan kehilangan satu kiub pilihan penghantar setiap kali, hingga kosong. Begitu juga Sweden, yang dibuka setelah mana-mana enjin mencapai 4.</translation>
    </message>
    <message>
        <source>Direct link</source>
        <translation>Laluan terus</translation>
    </message>
    <message>
        <source>Alabama Railways</source>
        <translation>Alabama Railways</translation>
    </message>
    <message>
        <source>For two, with two actions and one link unpaid</source>
        <translation>Untuk berdua, dua tindakan, satu laluan tidak dibayar</translation>
    </message>
    <message>
        <source>These rules follow choochoo.games, not a publisher’s sheet. Check them against yours.</source>
        <translation>Peraturan ini mengikut choochoo.games, bukan helaian penerbit. Bandingkan dengan helaian anda.</translation>
    </message>
    <message>
        <source>Leave the yellow and purple cubes out. On the display, a red or blue city’s column gets no cube of its own colour.</source>
        <translation>Keluarkan kiub kuning dan ungu. Di papan barangan, lajur bandar merah atau biru tidak mendapat kiub warnanya sendiri.</translation>
    </message>
    <message>
        <source>Put two cubes on every city.</source>
        <translation>Letakkan dua kiub di setiap bandar.</translation>
    </message>
    <message>
        <source>One link of each delivery pays nobody. The mover picks it, and enters it as nobody’s.</source>
        <translation>Satu laluan dalam setiap hantaran tidak membayar sesiapa. Penghantar memilihnya, dan memasukkannya sebagai tiada pemilik.</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Australia</translation>
    </message>
    <message>
        <source>A bonus for reaching Perth, and a free tile for the Engineer</source>
        <translation>Bonus sampai ke Perth, jubin percuma untuk Jurutera</translation>
    </message>
    <message>
        <source>Set 12 blue cubes aside before drawing any.</source>
        <translation>Asingkan 12 kiub biru sebelum mencabut apa-apa.</translation>
    </message>
    <message>
        <source>Put three cubes on each light city. Each dark city gets two from the bag and two of those blues.</source>
        <translation>Letakkan tiga kiub di setiap bandar cerah. Setiap bandar gelap mendapat dua dari beg dan dua kiub biru tadi.</translation>
    </message>
    <message>
        <source>To Perth</source>
        <translation>Ke Perth</translation>
    </message>
    <message>
        <source>Tap To Perth for a delivery that ends there.</source>
        <translation>Ketik Ke Perth bagi hantaran yang berakhir di situ.</translation>
    </message>
    <message>
        <source>Cyprus</source>
        <translation>Cyprus</translation>
    </message>
    <message>
        <source>Three unequal sides, and two tiles a turn</source>
        <translation>Tiga pihak yang berbeza, dua jubin segiliran</translation>
    </message>
    <message>
        <source>Each player takes a side: the UN (green), Greece (blue) or Turkey (red).</source>
        <translation>Setiap pemain memilih pihak: PBB (hijau), Greece (biru) atau Turki (merah).</translation>
    </message>
    <message>
        <source>The UN never takes Urbanization.</source>
        <translation>PBB tidak boleh memilih Pembandaran.</translation>
    </message>
    <message>
        <source>Greece delivers nothing to the north, and Turkey nothing to the south. Nikosia is open to all.</source>
        <translation>Greece tidak boleh menghantar ke utara, dan Turki tidak boleh ke selatan. Nikosia terbuka kepada semua.</translation>
    </message>
    <message>
        <source>D.C. Metro</source>
        <translation>D.C. Metro</translation>
    </message>
    <message>
        <source>Drop a cube at every stop on the way</source>
        <translation>Turunkan satu kiub di setiap perhentian</translation>
    </message>
    <message>
        <source>Put two cubes on National Airport, and four on every other city.</source>
        <translation>Letakkan dua kiub di National Airport, dan empat di setiap bandar lain.</translation>
    </message>
    <message>
        <source>Each stop on the way gets one more cube from where the delivery began, so there must be enough. White cubes serve for this, and are never delivered.</source>
        <translation>Setiap perhentian mendapat satu lagi kiub dari tempat mula, jadi kiub mesti cukup. Kiub putih boleh digunakan untuk ini, tetapi tidak boleh dihantar.</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Pengeluaran</translation>
    </message>
    <message>
        <source>put two white cubes on towns or cities now</source>
        <translation>letak dua kiub putih di pekan atau bandar sekarang</translation>
    </message>
    <message>
        <source>Disco Inferno</source>
        <translation>Disco Inferno</translation>
    </message>
    <message>
        <source>Chains of deliveries, and cities that burn out</source>
        <translation>Hantaran berantai, dan bandar yang hangus</translation>
    </message>
    <message>
        <source>Put four cubes on every city, and three on each new city.</source>
        <translation>Letakkan empat kiub di setiap bandar, dan tiga di setiap bandar baharu.</translation>
    </message>
    <message>
        <source>With engine to spare, carry on with a cube from where the last one ended. Enter the chain as one delivery.</source>
        <translation>Jika enjin masih berbaki, teruskan dengan kiub dari tempat kiub tadi berakhir. Masukkan rantaian sebagai satu hantaran.</translation>
    </message>
    <message>
        <source>A city with no cubes has no colour, and accepts nothing.</source>
        <translation>Bandar tanpa kiub tidak berwarna, dan tidak menerima apa-apa.</translation>
    </message>
    <message>
        <source>Afterwards, Production draws two cubes and puts both on one city.</source>
        <translation>Selepas itu, Pengeluaran mencabut dua kiub dan meletakkan kedua-duanya di satu bandar.</translation>
    </message>
    <message>
        <source>after the moves, draw two cubes for one city</source>
        <translation>selepas hantaran, cabut dua kiub untuk satu bandar</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Api</translation>
    </message>
    <message>
        <source>Russia and Sweden take any colour</source>
        <translation>Rusia dan Sweden menerima semua warna</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Four Corners</translation>
    </message>
    <message>
        <source>Collect four colours for a bonus</source>
        <translation>Kumpul empat warna untuk bonus</translation>
    </message>
    <message>
        <source>Fourth colour</source>
        <translation>Warna keempat</translation>
    </message>
    <message>
        <source>Keep each cube that you deliver. With four colours, hand those four in and tap Fourth colour.</source>
        <translation>Simpan setiap kiub yang anda hantar. Apabila cukup empat warna, pulangkan empat kiub itu dan ketik Warna keempat.</translation>
    </message>
    <message>
        <source>Paris takes nearly everything, and only the Engineer builds on diamonds</source>
        <translation>Paris menerima hampir semua, hanya Jurutera membina di berlian</translation>
    </message>
    <message>
        <source>This map’s rules come from one player’s account of the 2009 printing, and the rest are open. Enter any differences from your rule sheet in the map editor.</source>
        <translation>Peraturan peta ini daripada catatan seorang pemain tentang cetakan 2009; selebihnya belum pasti. Jika helaian peraturan anda berbeza, betulkan dalam editor peta.</translation>
    </message>
    <message>
        <source>Put eight cubes on Paris. Fill the other cities as your rule sheet says.</source>
        <translation>Letakkan lapan kiub di Paris. Isi bandar lain mengikut helaian peraturan anda.</translation>
    </message>
    <message>
        <source>Only the Engineer builds on a diamond. Enter a green one as plain, and a black one as mountain.</source>
        <translation>Hanya Jurutera membina di berlian. Masukkan yang hijau sebagai dataran, dan yang hitam sebagai gunung.</translation>
    </message>
    <message>
        <source>Paris accepts every colour but black.</source>
        <translation>Paris menerima semua warna kecuali hitam.</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Jurutera</translation>
    </message>
    <message>
        <source>build on diamonds, with no fourth tile</source>
        <translation>bina di berlian, tanpa jubin keempat</translation>
    </message>
    <message>
        <source>Complete links only, printed costs and foreign terminals</source>
        <translation>Laluan lengkap sahaja, kos bercetak, terminal asing</translation>
    </message>
    <message>
        <source>Holland</source>
        <translation>Belanda</translation>
    </message>
    <message>
        <source>Polders open in the middle of the game</source>
        <translation>Polder dibuka pada pertengahan permainan</translation>
    </message>
    <message>
        <source>Polder</source>
        <translation>Polder</translation>
    </message>
    <message>
        <source>The base rules, until you enter its own</source>
        <translation>Peraturan asas, sehingga anda memasukkan peraturannya</translation>
    </message>
    <message>
        <source>A monsoon to pay each round, and goods that follow the track</source>
        <translation>Monsun dibayar setiap pusingan, barangan mengikut landasan</translation>
    </message>
    <message>
        <source>Put three cubes on every city.</source>
        <translation>Letakkan tiga kiub di setiap bandar.</translation>
    </message>
    <message>
        <source>A new city gets a cube from its column for each player whose track reaches it.</source>
        <translation>Bandar baharu mendapat satu kiub dari lajurnya bagi setiap pemain yang landasannya sampai.</translation>
    </message>
    <message>
        <source>When your track first reaches a city, it gets the top cube of its column.</source>
        <translation>Apabila landasan anda mula-mula sampai ke bandar, bandar itu mendapat kiub teratas lajurnya.</translation>
    </message>
    <message>
        <source>Afterwards, Production names a city, draws two cubes and puts one of them there.</source>
        <translation>Selepas itu, Pengeluaran menamakan bandar, mencabut dua kiub dan meletakkan satu di situ.</translation>
    </message>
    <message>
        <source>Monsoon</source>
        <translation>Monsun</translation>
    </message>
    <message>
        <source>name a city, draw two cubes, put one there</source>
        <translation>namakan bandar, cabut dua kiub, letak satu di situ</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Gurun</translation>
    </message>
    <message>
        <source>Ireland</source>
        <translation>Ireland</translation>
    </message>
    <message>
        <source>No new cities, sea links, and two engine raises</source>
        <translation>Tiada bandar baharu, laluan laut, dua kali naik taraf enjin</translation>
    </message>
    <message>
        <source>Put three cubes each on Glenties, Sligo, Westport, Athlone, Clifden, Ballybunion, Valentia and Bantry, and two on every other city.</source>
        <translation>Letakkan tiga kiub setiap satu di Glenties, Sligo, Westport, Athlone, Clifden, Ballybunion, Valentia dan Bantry, dan dua di setiap bandar lain.</translation>
    </message>
    <message>
        <source>Each of England’s two hexes gets two cubes of its own.</source>
        <translation>Kedua-dua heks England masing-masing mendapat dua kiub.</translation>
    </message>
    <message>
        <source>Some hex edges are closed to track.</source>
        <translation>Sesetengah sisi heks tertutup kepada landasan.</translation>
    </message>
    <message>
        <source>Before the first move, Deurbanization may put any one cube back in the bag.</source>
        <translation>Sebelum hantaran pertama, Nyahbandaran boleh memulangkan satu kiub ke dalam beg.</translation>
    </message>
    <message>
        <source>Brown cities accept nothing and are never refilled. A city of two colours accepts both.</source>
        <translation>Bandar coklat tidak menerima apa-apa dan tidak diisi semula. Bandar dua warna menerima kedua-duanya.</translation>
    </message>
    <message>
        <source>Sea link</source>
        <translation>Laluan laut</translation>
    </message>
    <message>
        <source>Deurbanization</source>
        <translation>Nyahbandaran</translation>
    </message>
    <message>
        <source>put one cube on the map back in the bag</source>
        <translation>pulangkan satu kiub di peta ke dalam beg</translation>
    </message>
    <message>
        <source>Track over water, and a Locomotive for one round</source>
        <translation>Landasan atas air, Lokomotif untuk satu pusingan</translation>
    </message>
    <message>
        <source>Put three cubes each on Abashiri and Kagoshima, and two on every other city.</source>
        <translation>Letakkan tiga kiub setiap satu di Abashiri dan Kagoshima, dan dua di setiap bandar lain.</translation>
    </message>
    <message>
        <source>Water takes a straight or a gentle curve, with land at both ends. Tokyo’s bay is river.</source>
        <translation>Air hanya menerima landasan lurus atau lengkung landai, dengan darat di kedua-dua hujung. Teluk Tokyo dikira sungai.</translation>
    </message>
    <message>
        <source>A half-water hex gains one track at a time and is never redirected. Enter each as river if it keeps to land, or else as water.</source>
        <translation>Heks separuh air menerima satu landasan pada satu masa dan tidak boleh diubah arah. Masukkan sebagai sungai jika kekal di darat, atau sebagai air.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>Korea</translation>
    </message>
    <message>
        <source>Cities take the colours of the cubes on them</source>
        <translation>Warna bandar mengikut kiub di atasnya</translation>
    </message>
    <message>
        <source>Put four cubes on Pyongyang, three each on Inchon and Pusan, and two on every other city.</source>
        <translation>Letakkan empat kiub di Pyongyang, tiga setiap satu di Inchon dan Pusan, dan dua di setiap bandar lain.</translation>
    </message>
    <message>
        <source>A new city takes its column’s cubes at once. Refill the column with two from the bag.</source>
        <translation>Bandar baharu terus mengambil kiub lajurnya. Isi semula lajur itu dengan dua kiub dari beg.</translation>
    </message>
    <message>
        <source>The city links are Inchon–Suwon and Suwon–Seoul.</source>
        <translation>Laluan bandar ialah Inchon–Suwon dan Suwon–Seoul.</translation>
    </message>
    <message>
        <source>No city has a colour here. A cube ends at the first city that holds a cube like it.</source>
        <translation>Bandar di sini tidak berwarna. Kiub berhenti di bandar pertama yang mempunyai kiub sewarna.</translation>
    </message>
    <message>
        <source>City link</source>
        <translation>Laluan bandar</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Bukit</translation>
    </message>
    <message>
        <source>London</source>
        <translation>London</translation>
    </message>
    <message>
        <source>Five tiles with rising fees, 20 shares, and its own scoring</source>
        <translation>Lima jubin dengan fi meningkat, 20 saham, kiraan mata sendiri</translation>
    </message>
    <message>
        <source>Put four cubes each on Ruislip, Twickenham, Ilford and St. Paul’s Cray, and three on every other city.</source>
        <translation>Letakkan empat kiub setiap satu di Ruislip, Twickenham, Ilford dan St. Paul’s Cray, dan tiga di setiap bandar lain.</translation>
    </message>
    <message>
        <source>Put one cube each on the towns Fulham, St. John’s Wood, Brixton and Deptford.</source>
        <translation>Letakkan satu kiub setiap satu di pekan Fulham, St. John’s Wood, Brixton dan Deptford.</translation>
    </message>
    <message>
        <source>Only a town that has a tile can be urbanized.</source>
        <translation>Hanya pekan yang berjubin boleh dijadikan bandar.</translation>
    </message>
    <message>
        <source>The city links, Bloomsbury–Shoreditch and Westminster–Waterloo, bring no fee.</source>
        <translation>Laluan bandar, Bloomsbury–Shoreditch dan Westminster–Waterloo, tidak dikenakan fi.</translation>
    </message>
    <message>
        <source>After a delivery, pick its first or last city to get the top cube of its column. An empty column gets a cube from the bag instead.</source>
        <translation>Selepas hantaran, pilih bandar mula atau akhir untuk mendapat kiub teratas lajurnya. Jika lajur kosong, lajur itu mendapat satu kiub dari beg.</translation>
    </message>
    <message>
        <source>The Moon</source>
        <translation>Bulan</translation>
    </message>
    <message>
        <source>Day and night, two tiles a turn, and Low Gravitation</source>
        <translation>Siang dan malam, dua jubin segiliran, Graviti Rendah</translation>
    </message>
    <message>
        <source>Put two cubes for each player on Moon Base, and two on every other city.</source>
        <translation>Letakkan dua kiub bagi setiap pemain di Moon Base, dan dua di setiap bandar lain.</translation>
    </message>
    <message>
        <source>All track traces back to Moon Base. Track that leaves the edge comes in opposite.</source>
        <translation>Semua landasan bersambung ke Moon Base. Landasan yang keluar di tepi masuk di sisi bertentangan.</translation>
    </message>
    <message>
        <source>Night covers the light half in odd rounds and the dark half in even ones. There a city accepts only black.</source>
        <translation>Malam meliputi separuh cerah pada pusingan ganjil dan separuh gelap pada pusingan genap. Bandar di situ hanya menerima hitam.</translation>
    </message>
    <message>
        <source>Low Gravitation may enter one link that is not theirs as their own.</source>
        <translation>Graviti Rendah boleh memasukkan satu laluan orang lain sebagai miliknya.</translation>
    </message>
    <message>
        <source>A city grows only by day, and only if track reaches it. Leave the other cubes on the display, and put them back on the Goods tab.</source>
        <translation>Bandar hanya mendapat kiub pada waktu siang, dan jika landasan sampai. Biarkan kiub lain di papan, dan pulangkannya dalam tab Barangan.</translation>
    </message>
    <message>
        <source>Low Gravitation</source>
        <translation>Graviti Rendah</translation>
    </message>
    <message>
        <source>one other link pays you in each delivery</source>
        <translation>satu laluan lain membayar anda dalam setiap hantaran</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Kawah</translation>
    </message>
    <message>
        <source>New Hampshire</source>
        <translation>New Hampshire</translation>
    </message>
    <message>
        <source>Deliver over your own links alone</source>
        <translation>Hantar melalui laluan sendiri sahaja</translation>
    </message>
    <message>
        <source>Put three cubes each on Colebrook, Hanover and Keene, and two on every other city.</source>
        <translation>Letakkan tiga kiub setiap satu di Colebrook, Hanover dan Keene, dan dua di setiap bandar lain.</translation>
    </message>
    <message>
        <source>A new city must not leave two links between the same places.</source>
        <translation>Bandar baharu tidak boleh menghasilkan dua laluan antara tempat yang sama.</translation>
    </message>
    <message>
        <source>Two places that have a link between them cannot get a second.</source>
        <translation>Dua tempat yang sudah bersambung tidak boleh mendapat laluan kedua.</translation>
    </message>
    <message>
        <source>A cube uses none but the mover’s links.</source>
        <translation>Kiub hanya menggunakan laluan penghantar.</translation>
    </message>
    <message>
        <source>Northern California</source>
        <translation>California Utara</translation>
    </message>
    <message>
        <source>Two bridges, and ships that land at Santa Cruz</source>
        <translation>Dua jambatan, dan kapal yang berlabuh di Santa Cruz</translation>
    </message>
    <message>
        <source>Put three cubes each on San Francisco and Sacramento, two each on Oakland and Santa Cruz, none on San Jose, and one on every other city.</source>
        <translation>Letakkan tiga kiub setiap satu di San Francisco dan Sacramento, dua di Oakland dan Santa Cruz, tiada di San Jose, dan satu di setiap bandar lain.</translation>
    </message>
    <message>
        <source>Line up ten more cubes as the ships off Santa Cruz.</source>
        <translation>Susun sepuluh kiub lagi sebagai kapal di luar Santa Cruz.</translation>
    </message>
    <message>
        <source>The bridges start at San Francisco and Foster City, and need a city at both ends.</source>
        <translation>Jambatan bermula di San Francisco dan Foster City, dan memerlukan bandar di kedua-dua hujung.</translation>
    </message>
    <message>
        <source>A step between San Jose’s three cities is free, so do not enter it. When Santa Cruz is emptied, the next ship lands there.</source>
        <translation>Langkah antara tiga bandar San Jose percuma, jadi jangan masukkannya. Apabila Santa Cruz kosong, kapal seterusnya berlabuh.</translation>
    </message>
    <message>
        <source>Sacramento accepts the colour of the last ship to land (at first, the first in line), until ships and Santa Cruz are both empty.</source>
        <translation>Sacramento menerima warna kapal terakhir berlabuh (mulanya, kapal pertama), sehingga kapal dan Santa Cruz kedua-duanya kosong.</translation>
    </message>
    <message>
        <source>Oakland bridge</source>
        <translation>Jambatan Oakland</translation>
    </message>
    <message>
        <source>Hayward bridge</source>
        <translation>Jambatan Hayward</translation>
    </message>
    <message>
        <source>Pittsburgh</source>
        <translation>Pittsburgh</translation>
    </message>
    <message>
        <source>Straight track costs $10, and towns are free</source>
        <translation>Landasan lurus $10, pekan percuma</translation>
    </message>
    <message>
        <source>Leave out the X-shaped crossing tile.</source>
        <translation>Keluarkan jubin bersilang berbentuk X.</translation>
    </message>
    <message>
        <source>A town is free. Elsewhere, adding a straight costs $10, a simple curve $3, and anything else $4.</source>
        <translation>Pekan percuma. Di tempat lain, menambah landasan lurus $10, lengkung tunggal $3, dan yang lain $4.</translation>
    </message>
    <message>
        <source>Commonwealth</source>
        <translation>Komanwel</translation>
    </message>
    <message>
        <source>one $10 tile costs you $7</source>
        <translation>satu jubin $10 berharga $7</translation>
    </message>
    <message>
        <source>Towns bring income</source>
        <translation>Pekan memberi pendapatan</translation>
    </message>
    <message>
        <source>Sea links to the islands, and one link a turn out of Lisboa</source>
        <translation>Laluan laut ke pulau, satu laluan segiliran dari Lisboa</translation>
    </message>
    <message>
        <source>Put three cubes each on Açores and Madeira, and two on every other city.</source>
        <translation>Letakkan tiga kiub setiap satu di Açores dan Madeira, dan dua di setiap bandar lain.</translation>
    </message>
    <message>
        <source>Start at most one link out of Lisboa a turn, by land or sea. Never own two sea links between the same places.</source>
        <translation>Mulakan paling banyak satu laluan dari Lisboa segiliran, darat atau laut. Jangan miliki dua laluan laut antara tempat yang sama.</translation>
    </message>
    <message>
        <source>Sea links work from Sines and Sagres while they are still towns.</source>
        <translation>Laluan laut boleh digunakan dari Sines dan Sagres walaupun masih pekan.</translation>
    </message>
    <message>
        <source>Açores and Madeira each get a cube from the bag.</source>
        <translation>Açores dan Madeira masing-masing mendapat satu kiub dari beg.</translation>
    </message>
    <message>
        <source>Reversteam</source>
        <translation>Reversteam</translation>
    </message>
    <message>
        <source>Cities accept every colour but their own</source>
        <translation>Bandar menerima semua warna kecuali warnanya sendiri</translation>
    </message>
    <message>
        <source>Here a city accepts every colour but its own, and a black city accepts nothing.</source>
        <translation>Di sini bandar menerima semua warna kecuali warnanya sendiri, dan bandar hitam tidak menerima apa-apa.</translation>
    </message>
    <message>
        <source>The base rules, and the map to learn on</source>
        <translation>Peraturan asas, sesuai untuk belajar</translation>
    </message>
    <message>
        <source>Scandinavia</source>
        <translation>Scandinavia</translation>
    </message>
    <message>
        <source>Sea links, and a Ferry between coasts</source>
        <translation>Laluan laut, dan Feri antara pantai</translation>
    </message>
    <message>
        <source>A sea link needs a city at both ends.</source>
        <translation>Laluan laut memerlukan bandar di kedua-dua hujung.</translation>
    </message>
    <message>
        <source>In one delivery, Ferry may carry the cube once between coastal cities. That step is free, so do not enter it.</source>
        <translation>Dalam satu hantaran, Feri boleh membawa kiub sekali antara bandar pantai. Langkah itu percuma, jadi jangan masukkannya.</translation>
    </message>
    <message>
        <source>Ferry</source>
        <translation>Feri</translation>
    </message>
    <message>
        <source>one free step between coastal cities</source>
        <translation>satu langkah percuma antara bandar pantai</translation>
    </message>
    <message>
        <source>Scotland</source>
        <translation>Scotland</translation>
    </message>
    <message>
        <source>For two, and Turn Order skips the auction</source>
        <translation>Untuk berdua, Urutan Giliran melangkau lelongan</translation>
    </message>
    <message>
        <source>When Ayr becomes a city, whoever had track from it to Glasgow keeps that link. Otherwise it is for sale.</source>
        <translation>Apabila Ayr menjadi bandar, pemilik landasan darinya ke Glasgow mengekalkan laluan itu. Jika tiada, laluan itu boleh dibeli.</translation>
    </message>
    <message>
        <source>The sea links, Stornoway–Ullapool and Belfast–Ayr, need a city at both ends.</source>
        <translation>Laluan laut, Stornoway–Ullapool dan Belfast–Ayr, memerlukan bandar di kedua-dua hujung.</translation>
    </message>
    <message>
        <source>Ayr–Glasgow</source>
        <translation>Ayr–Glasgow</translation>
    </message>
    <message>
        <source>River mountain</source>
        <translation>Sungai gunung</translation>
    </message>
    <message>
        <source>Sicily</source>
        <translation>Sicily</translation>
    </message>
    <message>
        <source>Black cubes in the towns need Protection</source>
        <translation>Kiub hitam di pekan memerlukan Perlindungan</translation>
    </message>
    <message>
        <source>Before drawing any, put a black cube on every town.</source>
        <translation>Sebelum mencabut, letakkan satu kiub hitam di setiap pekan.</translation>
    </message>
    <message>
        <source>The town’s black cube leaves the map.</source>
        <translation>Kiub hitam pekan itu dikeluarkan dari peta.</translation>
    </message>
    <message>
        <source>Only Protection may move a black cube out of a town.</source>
        <translation>Hanya Perlindungan boleh menghantar kiub hitam dari pekan.</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Perlindungan</translation>
    </message>
    <message>
        <source>move black cubes out of towns</source>
        <translation>hantar kiub hitam dari pekan</translation>
    </message>
    <message>
        <source>Cotton for the ports, and a hard fourth round</source>
        <translation>Kapas ke pelabuhan, pusingan keempat yang sukar</translation>
    </message>
    <message>
        <source>For two, with cubes on the track and no auction</source>
        <translation>Untuk berdua, kiub di atas landasan, tiada lelongan</translation>
    </message>
    <message>
        <source>Union Pacific Express</source>
        <translation>Union Pacific Express</translation>
    </message>
    <message>
        <source>Six rounds, $3 for any tile, and a yard for changing cubes</source>
        <translation>Enam pusingan, $3 setiap jubin, limbungan untuk menukar kiub</translation>
    </message>
    <message>
        <source>Put three cubes on every city, two on each hex of Bailey Yard, one on every town, and two with each new city.</source>
        <translation>Letakkan tiga kiub di setiap bandar, dua di setiap heks Bailey Yard, satu di setiap pekan, dan dua bersama setiap bandar baharu.</translation>
    </message>
    <message>
        <source>With four players, Omaha and Cheyenne get one cube each instead.</source>
        <translation>Dengan empat pemain, Omaha dan Cheyenne hanya mendapat satu kiub setiap satu.</translation>
    </message>
    <message>
        <source>A new city brings its two cubes with it.</source>
        <translation>Bandar baharu membawa dua kiubnya bersama.</translation>
    </message>
    <message>
        <source>Every tile costs $3 here, so enter any terrain as plain.</source>
        <translation>Setiap jubin berharga $3 di sini, jadi masukkan semua rupa bumi sebagai dataran.</translation>
    </message>
    <message>
        <source>Bailey Yard is one city with no colour, and no delivery starts there. A cube may stay there while another carries on. Enter both legs as one delivery.</source>
        <translation>Bailey Yard ialah satu bandar tanpa warna, dan hantaran tidak boleh bermula di situ. Kiub boleh ditinggalkan di situ dan kiub lain meneruskan. Masukkan kedua-duanya sebagai satu hantaran.</translation>
    </message>
    <message>
        <source>$20 to start, and bonuses from coast to coast</source>
        <translation>Mula dengan $20, bonus merentas benua</translation>
    </message>
</context>
<context>
    <name>tableside::ArchivePanel</name>
    <message>
        <source>Undone.</source>
        <translation>Dibuat asal.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Semua permainan</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Permainan lain</translation>
    </message>
</context>
<context>
    <name>tableside::ArchiveScreen</name>
    <message>
        <source>Home</source>
        <translation>Utama</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Sesi</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Nothing is lost here: a deleted play can be brought back.</source>
        <translation>Jangan risau: sesi yang dipadam boleh dipulihkan.</translation>
    </message>
</context>
<context>
    <name>tableside::ChartsPanel</name>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
</context>
<context>
    <name>tableside::CountStrip</name>
    <message>
        <source>Erase</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Lain</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>Dari %1 ke %2: %3</translation>
    </message>
</context>
<context>
    <name>tableside::Editor</name>
    <message>
        <source>Your taps line up here. Tap one to take it back.</source>
        <translation>Pilihan anda tersusun di sini. Ketik untuk membatalkannya.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Kurang</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Lebih</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Tambah baris</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Tunjuk kurang</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Tiada ditemui</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Tunjuk semua %1</translation>
    </message>
</context>
<context>
    <name>tableside::EntryDialog</name>
    <message>
        <source>Accept</source>
        <translation>Terima</translation>
    </message>
    <message>
        <source>Kind of entry</source>
        <translation>Jenis entri</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Apa yang berubah</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>tableside::GameCard</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n pemain</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1 hingga %2 pemain</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Demo of %1</source>
        <translation>Demo %1</translation>
    </message>
</context>
<context>
    <name>tableside::HomeScreen</name>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>The pieces and dice stay on the table. The arithmetic happens here.</source>
        <translation>Buah dan dadu kekal di meja. Biar kami yang mengira.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Sambung</translation>
    </message>
    <message>
        <source>New play</source>
        <translation>Sesi baharu</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Buka fail…</translation>
    </message>
    <message>
        <source>Past plays</source>
        <translation>Sesi lalu</translation>
    </message>
    <message>
        <source>Every play is saved as you go, and is listed here. Start one, or look around in a demo.</source>
        <translation>Setiap sesi disimpan secara automatik dan disenaraikan di sini. Mulakan sesi baharu atau cuba demo.</translation>
    </message>
    <message>
        <source>Quick tools</source>
        <translation>Alat pantas</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Di meja</translation>
    </message>
    <message>
        <source>Recent plays</source>
        <translation>Sesi terkini</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Belum ada.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Score a finished game</source>
        <translation>Kira mata akhir</translation>
    </message>
    <message>
        <source>Log a play</source>
        <translation>Catat sesi</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
</context>
<context>
    <name>tableside::KeepingBar</name>
    <message>
        <source>Export CSV</source>
        <translation>Eksport CSV</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sandarkan</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Pulihkan</translation>
    </message>
    <message>
        <source>Plays restored: %1</source>
        <translation>Sesi dipulihkan: %1</translation>
    </message>
</context>
<context>
    <name>tableside::Label</name>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>tableside::LogModel</name>
    <message>
        <source>No.</source>
        <translation>Bil.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entri</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Bila</translation>
    </message>
</context>
<context>
    <name>tableside::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edit…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Buang…</translation>
    </message>
    <message>
        <source>Insert before…</source>
        <translation>Sisip sebelum…</translation>
    </message>
    <message>
        <source>Insert after…</source>
        <translation>Sisip selepas…</translation>
    </message>
</context>
<context>
    <name>tableside::LoneBattleScreen</name>
    <message>
        <source>Home</source>
        <translation>Utama</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mula semula</translation>
    </message>
</context>
<context>
    <name>tableside::MainWindow</name>
    <message>
        <source>%1 (demo, not saved)</source>
        <translation>%1 (demo, tidak disimpan)</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Buka fail</translation>
    </message>
    <message>
        <source>Export this play</source>
        <translation>Eksport sesi ini</translation>
    </message>
    <message>
        <source>Export what we entered from the box</source>
        <translation>Eksport data kotak yang dicatat</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Utama</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Buka fail…</translation>
    </message>
    <message>
        <source>&amp;Export this play as a record…</source>
        <translation>&amp;Eksport sesi ini sebagai rekod…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Ke&amp;luar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Paparan</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Bantuan</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Kekunci</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Perihal</translation>
    </message>
    <message>
        <source>Tableside %1 is free software under the GNU GPL, version 3 or later.

The games belong to their publishers, who do not endorse this app.

The Korean and Malay translations are model-written.</source>
        <translation>Tableside %1 ialah perisian bebas di bawah GNU GPL, versi 3 atau lebih baharu.

Semua permainan ialah milik penerbit masing-masing. Aplikasi ini tidak diperakui oleh mereka.

Terjemahan Korea dan Melayu ditulis oleh model AI.</translation>
    </message>
    <message>
        <source>&amp;Table display</source>
        <translation>Paparan &amp;meja</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;gelap</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Teks lebih &amp;besar</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>Teks lebih &amp;kecil</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Bahasa sistem</translation>
    </message>
    <message>
        <source>Share with the table</source>
        <translation>Kongsi ke telefon</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Sejarah</translation>
    </message>
    <message>
        <source>This file’s values for %1 differ from those that you have entered. Use the file’s for new plays? Stored plays keep their own.</source>
        <translation>Nilai %1 dalam fail ini berbeza daripada yang anda catat. Guna nilai fail untuk sesi baharu? Sesi yang tersimpan tidak berubah.</translation>
    </message>
    <message>
        <source>Use the file’s</source>
        <translation>Guna nilai fail</translation>
    </message>
    <message>
        <source>Export what we entered from the &amp;box</source>
        <translation>Eksport data &amp;kotak yang dicatat</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Simpan gambar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Enter: the lit answer, or Confirm
A digit or letter: the answer with that key
Backspace, Esc: take back a tap, or all of them
R: roll the dice
Tab, arrows, Space: reach and press anything else
Ctrl+Z, Ctrl+Shift+Z: undo, redo
Ctrl+E: adjust
F2: the rules
Ctrl+1, Ctrl+2…: the tabs
Ctrl++, Ctrl+-: text size
F11: table display
Ctrl+T: share with phones
Ctrl+H, Ctrl+O, Ctrl+Q: home, open, quit</source>
        <translation>Enter: jawapan yang menyala, atau Sahkan
Angka atau huruf: jawapan dengan kekunci itu
Backspace, Esc: tarik balik satu ketikan, atau semuanya
R: baling dadu
Tab, anak panah, Space: capai dan tekan yang lain
Ctrl+Z, Ctrl+Shift+Z: undur, buat semula
Ctrl+E: laras
F2: peraturan
Ctrl+1, Ctrl+2…: tab
Ctrl++, Ctrl+-: saiz teks
F11: paparan meja
Ctrl+T: kongsi dengan telefon
Ctrl+H, Ctrl+O, Ctrl+Q: utama, buka, keluar</translation>
    </message>
</context>
<context>
    <name>tableside::NewPlayScreen</name>
    <message>
        <source>Start</source>
        <translation>Mula</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Setup checklist</source>
        <translation>Senarai semak persediaan</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Score it</source>
        <translation>Kira mata</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Keep score by rounds</source>
        <translation>Catat ikut pusingan</translation>
    </message>
    <message>
        <source>Log a play</source>
        <translation>Catat sesi</translation>
    </message>
    <message>
        <source>Players, clockwise</source>
        <translation>Pemain, ikut arah jam</translation>
    </message>
</context>
<context>
    <name>tableside::NoticeBar</name>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>Peraturannya</translation>
    </message>
</context>
<context>
    <name>tableside::PhaseBar</name>
    <message>
        <source>Phases</source>
        <translation>Fasa</translation>
    </message>
</context>
<context>
    <name>tableside::PhaseCards</name>
    <message>
        <source>How the phase stands</source>
        <translation>Status fasa</translation>
    </message>
</context>
<context>
    <name>tableside::PlayScreen</name>
    <message>
        <source>Before the first turn</source>
        <translation>Sebelum giliran pertama</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Persediaan</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Buat semula</translation>
    </message>
    <message>
        <source>&amp;Adjust, or enter out of turn…</source>
        <translation>&amp;Laras, atau catat di luar giliran…</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Buat asal: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Buat semula: %1</translation>
    </message>
    <message>
        <source>End with a result…</source>
        <translation>Tamatkan dengan keputusan…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Explain each new step</source>
        <translation>Terangkan setiap langkah baharu</translation>
    </message>
</context>
<context>
    <name>tableside::PlayersEditor</name>
    <message>
        <source>Add a player</source>
        <translation>Tambah pemain</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Buang pemain ini</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Warna: %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Pemain %1</translation>
    </message>
</context>
<context>
    <name>tableside::PlayersTab</name>
    <message>
        <source>People</source>
        <translation>Orang</translation>
    </message>
    <message>
        <source>Same person as</source>
        <translation>Sama orang dengan</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Satu lawan satu</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Tukar nama</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 kini %2.</translation>
    </message>
</context>
<context>
    <name>tableside::PlaysModel</name>
    <message>
        <source>Result</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>Tiada pemenang</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hari ini</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarikh</translation>
    </message>
    <message>
        <source>Under way, %1</source>
        <translation>Belum tamat, %1</translation>
    </message>
</context>
<context>
    <name>tableside::PlaysTab</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>All plays</source>
        <translation>Semua sesi</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Belum tamat</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Dipadam</translation>
    </message>
    <message>
        <source>Past plays</source>
        <translation>Sesi lalu</translation>
    </message>
    <message>
        <source>No plays found.</source>
        <translation>Tiada sesi ditemui.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>Search by player, map or faction</source>
        <translation>Cari pemain, peta atau puak</translation>
    </message>
</context>
<context>
    <name>tableside::ReplayPanel</name>
    <message>
        <source>Entry</source>
        <translation>Entri</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seterusnya</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Main semula</translation>
    </message>
    <message>
        <source>Import into BG Stats has not been tried.</source>
        <translation>Import ke BG Stats belum dicuba.</translation>
    </message>
    <message>
        <source>Link copied.</source>
        <translation>Pautan disalin.</translation>
    </message>
    <message>
        <source>PNG sheet</source>
        <translation>Helaian PNG</translation>
    </message>
    <message>
        <source>PDF sheet</source>
        <translation>Helaian PDF</translation>
    </message>
    <message>
        <source>BG Stats file</source>
        <translation>Fail BG Stats</translation>
    </message>
    <message>
        <source>BG Stats link</source>
        <translation>Pautan BG Stats</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Pulihkan</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Kedudukan</translation>
    </message>
    <message>
        <source>Entry %1 of %2</source>
        <translation>Entri %1 daripada %2</translation>
    </message>
    <message>
        <source>Brought back: %1</source>
        <translation>Dipulihkan: %1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Dipadam: %1</translation>
    </message>
</context>
<context>
    <name>tableside::ResultScreen</name>
    <message>
        <source>Home</source>
        <translation>Utama</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Simpan gambar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Main semula</translation>
    </message>
</context>
<context>
    <name>tableside::ResultSheet</name>
    <message>
        <source>The lead</source>
        <translation>Pendahulu</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Skor akhir</translation>
    </message>
    <message>
        <source>Points ahead of the table’s average</source>
        <translation>Mata melebihi purata pemain</translation>
    </message>
</context>
<context>
    <name>tableside::RulesPanel</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Save as a page to print…</source>
        <translation>Simpan untuk dicetak…</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Cari peraturan</translation>
    </message>
    <message>
        <source>Other topics</source>
        <translation>Topik lain</translation>
    </message>
    <message>
        <source>Close the rules</source>
        <translation>Tutup peraturan</translation>
    </message>
</context>
<context>
    <name>tableside::RulesScreen</name>
    <message>
        <source>Home</source>
        <translation>Utama</translation>
    </message>
</context>
<context>
    <name>tableside::ScoreTable</name>
    <message>
        <source>Final score</source>
        <translation>Skor akhir</translation>
    </message>
</context>
<context>
    <name>tableside::ShareWindow</name>
    <message>
        <source>Share with the table</source>
        <translation>Kongsi ke telefon</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same network, and take a seat.</source>
        <translation>Imbas dengan telefon dalam rangkaian yang sama, lalu pilih tempat anda.</translation>
    </message>
    <message>
        <source>Anyone with this address can join. The traffic is not encrypted.</source>
        <translation>Sesiapa yang ada alamat ini boleh masuk. Sambungan tidak disulitkan.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Henti berkongsi</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Kembali ke permainan</translation>
    </message>
    <message>
        <source>seated: tap to free</source>
        <translation>diisi: ketik untuk kosongkan</translation>
    </message>
    <message>
        <source>no phone</source>
        <translation>tiada telefon</translation>
    </message>
    <message>
        <source>Renew the link</source>
        <translation>Perbaharui pautan</translation>
    </message>
    <message>
        <source>A phone with the host’s rights</source>
        <translation>Telefon dengan hak hos</translation>
    </message>
    <message>
        <source>This computer’s addresses</source>
        <translation>Alamat komputer ini</translation>
    </message>
    <message>
        <source>No phone can reach this address. Join a network, or pick another address.</source>
        <translation>Tiada telefon dapat mencapai alamat ini. Sertai rangkaian, atau pilih alamat lain.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tiada</translation>
    </message>
</context>
<context>
    <name>tableside::SideRail</name>
    <message>
        <source>Phones</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Utama</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
</context>
<context>
    <name>tableside::StandingsPanel</name>
    <message>
        <source>Change…</source>
        <translation>Ubah…</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Lejar</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Kedudukan</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tap a line to mend it</source>
        <translation>Ketik baris untuk betulkan</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Sebentar tadi</translation>
    </message>
</context>
<context>
    <name>tableside::StandingsStrip</name>
    <message>
        <source>Open the standings</source>
        <translation>Buka kedudukan</translation>
    </message>
</context>
<context>
    <name>tableside::StatementView</name>
    <message>
        <source>Figures</source>
        <translation>Angka</translation>
    </message>
</context>
<context>
    <name>tableside::StatisticsModel</name>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Sesi</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Map or mission</source>
        <translation>Peta atau misi</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Puak</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Terbaik</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Purata</translation>
    </message>
</context>
<context>
    <name>tableside::StatisticsTab</name>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Ikut pemain</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Ikut permainan</translation>
    </message>
    <message>
        <source>By map</source>
        <translation>Ikut peta</translation>
    </message>
    <message>
        <source>By faction</source>
        <translation>Ikut puak</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Satu lawan satu</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Jumlah</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Semua pemain</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Sesi</translation>
    </message>
    <message>
        <source>No finished plays have anything to count here.</source>
        <translation>Tiada sesi selesai yang boleh dikira di sini.</translation>
    </message>
</context>
<context>
    <name>tableside::TableDisplay</name>
    <message>
        <source>Table display</source>
        <translation>Paparan meja</translation>
    </message>
    <message>
        <source>No play is open. Esc closes this.</source>
        <translation>Tiada sesi dibuka. Tekan Esc untuk tutup.</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Giliran %1</translation>
    </message>
</context>
<context>
    <name>tableside::TapButton</name>
    <message>
        <source>chosen</source>
        <translation>dipilih</translation>
    </message>
</context>
<context>
    <name>tableside::Text</name>
    <message>
        <source>There is no command or file “%1”.</source>
        <translation>Tiada arahan atau fail “%1”.</translation>
    </message>
    <message>
        <source>--%1 does not go with: %2</source>
        <translation>--%1 tidak boleh digunakan dengan: %2</translation>
    </message>
    <message>
        <source>--lang must be one of %1.</source>
        <translation>--lang mestilah salah satu daripada %1.</translation>
    </message>
    <message>
        <source>--database needs a path.</source>
        <translation>--database memerlukan laluan fail.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Penggunaan: %1</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from 0 up, not “%2”.</source>
        <translation>--%1 memerlukan nombor bulat dari 0 ke atas, bukan “%2”.</translation>
    </message>
    <message>
        <source>Every command takes --database PATH, --lang en|ko|ms and --json. The FILE “-” is standard input.
Exit status: 0 done, 1 input refused, 2 wrong usage.</source>
        <translation>Setiap arahan menerima --database PATH, --lang en|ko|ms dan --json. FILE “-” ialah input standard.
Status keluar: 0 selesai, 1 input ditolak, 2 salah penggunaan.</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Tepat</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Kena</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Luka</translation>
    </message>
    <message>
        <source>Failed saves</source>
        <translation>Save gagal</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Kerosakan</translation>
    </message>
    <message>
        <source>Wounds lost</source>
        <translation>Luka hilang</translation>
    </message>
    <message>
        <source>Models slain</source>
        <translation>Model terbunuh</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Musnah</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Diabaikan</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Dimulakan</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>No plays are stored yet.</source>
        <translation>Belum ada sesi disimpan.</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>entri %1</translation>
    </message>
    <message>
        <source>play %1</source>
        <translation>sesi %1</translation>
    </message>
    <message>
        <source>Open the window, with FILE if one is given.</source>
        <translation>Buka tetingkap, dengan FILE jika diberi.</translation>
    </message>
    <message>
        <source>Show a record’s state after all its entries, or after the first N.</source>
        <translation>Tunjukkan keadaan rekod selepas semua entrinya, atau selepas N entri pertama.</translation>
    </message>
    <message>
        <source>Show the units in an army list.</source>
        <translation>Tunjukkan unit dalam senarai tentera.</translation>
    </message>
    <message>
        <source>Give the exact result of a Warhammer 40,000 attack.</source>
        <translation>Berikan hasil tepat serangan Warhammer 40,000.</translation>
    </message>
    <message>
        <source>List the stored plays, each with its id.</source>
        <translation>Senaraikan sesi tersimpan, berserta id masing-masing.</translation>
    </message>
    <message>
        <source>Store a record, and give its id.</source>
        <translation>Simpan rekod, dan berikan id rekod itu.</translation>
    </message>
    <message>
        <source>Print a stored play as a record.</source>
        <translation>Cetak sesi tersimpan sebagai rekod.</translation>
    </message>
    <message>
        <source>Append one entry, given as JSON, to a stored play.</source>
        <translation>Tambah satu entri, dalam bentuk JSON, pada sesi tersimpan.</translation>
    </message>
    <message>
        <source>Draw the play screen for a record.</source>
        <translation>Jana imej skrin permainan bagi sesuatu rekod.</translation>
    </message>
    <message>
        <source>“tableside --help” lists the commands.</source>
        <translation>“tableside --help” menyenaraikan arahan.</translation>
    </message>
    <message>
        <source>To keep it anyway, add &quot;override&quot;: true.</source>
        <translation>Untuk menyimpannya juga, tambah &quot;override&quot;: true.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Sv</source>
        <translation>Sv</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Ld</source>
        <translation>Ld</translation>
    </message>
    <message>
        <source>OC</source>
        <translation>OC</translation>
    </message>
    <message>
        <source>Invulnerable</source>
        <translation>Kebal</translation>
    </message>
    <message>
        <source>Feel No Pain</source>
        <translation>Feel No Pain</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Senjata</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Jarak</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skil</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>leads %1</source>
        <translation>mengetuai %1</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 mata</translation>
    </message>
    <message>
        <source>%1th edition</source>
        <translation>Edisi ke-%1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Amaran</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Output tidak dapat ditulis.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <translation>anggaran %1</translation>
    </message>
    <message>
        <source>There is no display to open %1 on. “tableside replay” shows a record here.</source>
        <translation>Tiada paparan untuk membuka %1. Guna “tableside replay” untuk melihat rekod di sini.</translation>
    </message>
    <message>
        <source>There is no display, so here is a demo play, from its last entries.</source>
        <translation>Tiada paparan, jadi entri terakhir sesi demo ditunjukkan di sini.</translation>
    </message>
    <message>
        <source>To open the window, run this again on a desktop, where DISPLAY or WAYLAND_DISPLAY is set.
--help lists the commands that need none.</source>
        <translation>Untuk membuka tetingkap, jalankan semula pada desktop yang menetapkan DISPLAY atau WAYLAND_DISPLAY.
--help menyenaraikan arahan yang tidak memerlukannya.</translation>
    </message>
    <message>
        <source>The file of plays was damaged. It is kept, unchanged, as %1, and a new one has been started.</source>
        <translation>Fail sesi rosak. Fail asal disimpan tanpa diubah sebagai %1, dan fail baharu telah dibuat.</translation>
    </message>
    <message>
        <source>--size needs a width and height from 320x240 to 8192x8192, not “%1”.</source>
        <translation>--size memerlukan lebar dan tinggi dari 320x240 hingga 8192x8192, bukan “%1”.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Kandungannya bersarang lebih daripada %1 aras.</translation>
    </message>
    <message>
        <source>Line %1 has curly quotes, and JSON needs straight ones (&quot;).</source>
        <translation>Baris %1 mempunyai tanda petik melengkung, sedangkan JSON memerlukan yang lurus (&quot;).</translation>
    </message>
    <message>
        <source>It is truncated: the JSON breaks off at line %1.</source>
        <translation>Kandungannya terpotong: JSON terputus pada baris %1.</translation>
    </message>
    <message>
        <source>It is not valid JSON, or it is damaged: %1 at line %2, near “%3”.</source>
        <translation>Ini bukan JSON yang sah, atau sudah rosak: %1 pada baris %2, berhampiran “%3”.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Ini folder, bukan fail.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1</source>
        <translation>Tidak dapat dibuka: %1</translation>
    </message>
    <message>
        <source>It is larger than the limit of 16 MiB.</source>
        <translation>Saiznya melebihi had 16 MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 tidak dapat ditulis: %2</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16. If it is a text file, save it again as UTF-8.</source>
        <translation>Ini bukan teks UTF-8 atau UTF-16. Jika ini fail teks, simpan semula sebagai UTF-8.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Kandungannya kosong.</translation>
    </message>
    <message>
        <source>It must be a JSON object in braces, not a list.</source>
        <translation>Mestilah objek JSON dalam kurungan dakap, bukan senarai.</translation>
    </message>
    <message>
        <source>It is not a Tableside file of this kind: its field “format” must be “%1”.</source>
        <translation>Ini bukan fail Tableside jenis ini: medan “format” mestilah “%1”.</translation>
    </message>
    <message>
        <source>It is a version %1 file, from a newer Tableside. This one reads up to version %2.</source>
        <translation>Ini fail versi %1, daripada Tableside yang lebih baharu. Aplikasi ini hanya menyokong hingga versi %2.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>input standard</translation>
    </message>
    <message>
        <source>Unreadable army</source>
        <translation>Tentera tidak dapat dibaca</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be moved aside.</source>
        <translation>%1 rosak, dan tidak dapat dialihkan.</translation>
    </message>
    <message>
        <source>%1 is from a newer Tableside: its version is %2, and this one reads up to %3. It has not been changed.</source>
        <translation>%1 daripada Tableside yang lebih baharu: versinya %2, tetapi aplikasi ini hanya menyokong hingga %3. Fail tidak diubah.</translation>
    </message>
    <message>
        <source>%1 is another program’s database. It has not been changed.</source>
        <translation>%1 ialah pangkalan data program lain. Fail itu tidak diubah.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a database (%2). It has not been changed.</source>
        <translation>%1 rosak, atau bukan pangkalan data (%2). Fail itu tidak diubah.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing is lost: free some space and try again.</source>
        <translation>Cakera yang menyimpan %1 penuh. Data anda selamat: kosongkan sedikit ruang dan cuba lagi.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only or missing (%2).</source>
        <translation>%1 tidak dapat ditulis: fail atau foldernya baca sahaja atau tiada (%2).</translation>
    </message>
    <message>
        <source>Another program is keeping %1 locked. Try again.</source>
        <translation>%1 dikunci oleh program lain. Cuba lagi.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written (%2). Check that the disk has space, and try again.</source>
        <translation>%1 tidak dapat dibaca atau ditulis (%2). Pastikan cakera ada ruang, dan cuba lagi.</translation>
    </message>
    <message>
        <source>The database is damaged: a stored value cannot be read.</source>
        <translation>Pangkalan data rosak: satu nilai tersimpan tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>No stored play has the id “%1”.</source>
        <translation>Tiada sesi tersimpan dengan id “%1”.</translation>
    </message>
    <message>
        <source>Several plays have an id that starts with “%1”.</source>
        <translation>Beberapa sesi mempunyai id yang bermula dengan “%1”.</translation>
    </message>
    <message>
        <source>The play has just changed somewhere else. Nothing was added: look again, then send it again.</source>
        <translation>Sesi ini baru sahaja diubah di tempat lain. Tiada apa yang ditambah: semak, kemudian hantar semula.</translation>
    </message>
    <message>
        <source>Edit entry %1</source>
        <translation>Edit entri %1</translation>
    </message>
    <message>
        <source>Remove entry %1</source>
        <translation>Buang entri %1</translation>
    </message>
    <message>
        <source>Insert entry %1</source>
        <translation>Sisip entri %1</translation>
    </message>
    <message>
        <source>a UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>It must be an object in braces.</source>
        <translation>Mestilah objek dalam kurungan dakap.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n entry(s), so it cannot be replayed up to %1.</source>
        <translation>
            <numerusform>Hanya ada %n entri, jadi tidak dapat dimainkan semula hingga %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The database is damaged: a play’s revisions do not fit together.</source>
        <translation>Pangkalan data rosak: versi-versi satu sesi tidak sepadan.</translation>
    </message>
    <message>
        <source>Reading the catalogues was stopped.</source>
        <translation>Pembacaan katalog dihentikan.</translation>
    </message>
    <message>
        <source>The catalogue “%1” is linked to, but is not in the folder.</source>
        <translation>Katalog “%1” dipautkan, tetapi tiada dalam folder.</translation>
    </message>
    <message>
        <source>“%1” is in a catalogue that is not in the folder.</source>
        <translation>“%1” berada dalam katalog yang tiada dalam folder.</translation>
    </message>
    <message>
        <source>Its statistics are from a catalogue for %1th edition.</source>
        <translation>Statistiknya daripada katalog edisi ke-%1.</translation>
    </message>
    <message>
        <source>%1 is not a folder with catalogues (.cat, .gst or .json) in it.</source>
        <translation>%1 bukan folder yang mengandungi katalog (.cat, .gst atau .json).</translation>
    </message>
    <message>
        <source>It is not a catalogue.</source>
        <translation>Ini bukan katalog.</translation>
    </message>
    <message>
        <source>The zip archive is damaged, truncated or encrypted. Export the list again.</source>
        <translation>Arkib zip rosak, terpotong atau disulitkan. Eksport semula senarai itu.</translation>
    </message>
    <message>
        <source>Unzipped, it is larger than the limit of 64 MiB.</source>
        <translation>Setelah dinyahzip, saiznya melebihi had 64 MiB.</translation>
    </message>
    <message>
        <source>The zip archive must hold one army list, and it holds %1.</source>
        <translation>Arkib zip mesti mengandungi satu senarai tentera, tetapi ada %1.</translation>
    </message>
    <message>
        <source>An XML element has more than %1 different fields.</source>
        <translation>Satu elemen XML mempunyai lebih daripada %1 medan berlainan.</translation>
    </message>
    <message>
        <source>It has a DTD (&lt;!DOCTYPE&gt;), which no army list needs and which is not read.</source>
        <translation>Fail ini mempunyai DTD (&lt;!DOCTYPE&gt;), yang tidak diperlukan oleh senarai tentera dan tidak dibaca.</translation>
    </message>
    <message>
        <source>It is truncated: the XML breaks off at line %1.</source>
        <translation>Kandungannya terpotong: XML terputus pada baris %1.</translation>
    </message>
    <message>
        <source>It is not valid XML at line %1: %2</source>
        <translation>XML tidak sah pada baris %1: %2</translation>
    </message>
    <message>
        <source>The list does not say which models “%1” are; “%2” is used.</source>
        <translation>Senarai tidak menyatakan jenis model bagi “%1”; “%2” digunakan.</translation>
    </message>
    <message>
        <source>No unit of this name is in the catalogues.</source>
        <translation>Tiada unit dengan nama ini dalam katalog.</translation>
    </message>
    <message>
        <source>The list does not say which “%1” carries what, so their wargear is shared out.</source>
        <translation>Senarai tidak menyatakan kelengkapan setiap “%1”, jadi kelengkapannya diagihkan.</translation>
    </message>
    <message>
        <source>It is a catalogue, not an army list.</source>
        <translation>Ini katalog, bukan senarai tentera.</translation>
    </message>
    <message>
        <source>It is not an army list: it has neither “roster” nor “units”.</source>
        <translation>Ini bukan senarai tentera: tiada “roster” mahupun “units”.</translation>
    </message>
    <message>
        <source>No units were found in it. An army list is a .ros, .rosz or JSON roster, or text with lines such as “Wardens (80 points)”.</source>
        <translation>Tiada unit ditemui di dalamnya. Senarai tentera ialah roster .ros, .rosz atau JSON, atau teks dengan baris seperti “Wardens (80 points)”.</translation>
    </message>
    <message>
        <source>The units add up to %1 points, but the list says %2.</source>
        <translation>Semua unit berjumlah %1 mata, tetapi senarai menyatakan %2.</translation>
    </message>
    <message>
        <source>“%1” has “%2” for its %3, which must be a whole number up to %4.</source>
        <translation>%3 bagi “%1” ialah “%2”, sepatutnya nombor bulat hingga %4.</translation>
    </message>
    <message>
        <source>It joins a unit that is not in the list.</source>
        <translation>Unit ini menyertai unit yang tiada dalam senarai.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 units.</source>
        <translation>Bilangannya melebihi had %1 unit.</translation>
    </message>
    <message>
        <source>It is for %1th edition. Only 10th and 11th edition can be read.</source>
        <translation>Ini untuk edisi ke-%1. Hanya edisi ke-10 dan ke-11 dapat dibaca.</translation>
    </message>
    <message>
        <source>It is for another game, “%1”, not Warhammer 40,000 10th or 11th edition.</source>
        <translation>Ini untuk permainan lain, “%1”, bukan Warhammer 40,000 edisi ke-10 atau ke-11.</translation>
    </message>
    <message>
        <source>The invulnerable save “%1” cannot be read.</source>
        <translation>Save kebal “%1” tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>The number of “%1” must be from 0 to %2.</source>
        <translation>Bilangan “%1” mestilah dari 0 hingga %2.</translation>
    </message>
    <message>
        <source>A unit has more than %1 models, items and abilities listed.</source>
        <translation>Satu unit menyenaraikan lebih daripada %1 model, item dan keupayaan.</translation>
    </message>
    <message>
        <source>The list marks none of it as a model, so it is taken as one model.</source>
        <translation>Tiada model ditandakan dalam senarai, jadi unit ini dikira satu model.</translation>
    </message>
    <message>
        <source>The number of “%1” is taken from its name.</source>
        <translation>Bilangan “%1” diambil daripada namanya.</translation>
    </message>
    <message>
        <source>The list does not say that any model carries “%1”.</source>
        <translation>Dalam senarai, tiada model yang membawa “%1”.</translation>
    </message>
    <message>
        <source>The list does not say who carries “%1”, so it is given to “%2”.</source>
        <translation>Senarai tidak menyatakan siapa membawa “%1”, jadi diberikan kepada “%2”.</translation>
    </message>
    <message>
        <source>Several profiles could be that of “%1”; “%2” is used.</source>
        <translation>Beberapa profil mungkin milik “%1”; “%2” digunakan.</translation>
    </message>
    <message>
        <source>“%1” lacks a number for T, Sv or W.</source>
        <translation>“%1” tiada angka bagi T, Sv atau W.</translation>
    </message>
    <message>
        <source>No profile is given for: %1.</source>
        <translation>Tiada profil diberi untuk: %1.</translation>
    </message>
    <message>
        <source>No statistics are given for: %1.</source>
        <translation>Tiada statistik diberi untuk: %1.</translation>
    </message>
    <message>
        <source>“%1” lacks a value for A, S or D.</source>
        <translation>“%1” tiada nilai bagi A, S atau D.</translation>
    </message>
    <message>
        <source>It has %1 of “%2” for %3 models. Check its size.</source>
        <translation>Ada %1 “%2” untuk %3 model. Semak saiznya.</translation>
    </message>
    <message>
        <source>Line %1: a pasted list can have %2 lines of %3 characters at most.</source>
        <translation>Baris %1: senarai yang ditampal terhad kepada %2 baris, setiap satu %3 aksara.</translation>
    </message>
    <message>
        <source>Line %1 has a Power Level, so it is for 8th or 9th edition. Only 10th and 11th edition can be read.</source>
        <translation>Baris %1 mempunyai Power Level, jadi ini untuk edisi ke-8 atau ke-9. Hanya edisi ke-10 dan ke-11 dapat dibaca.</translation>
    </message>
    <message>
        <source>It is for another game, not Warhammer 40,000: line %1 says “%2”.</source>
        <translation>Ini untuk permainan lain, bukan Warhammer 40,000: baris %1 menyatakan “%2”.</translation>
    </message>
    <message>
        <source>Further lines not understood: %1.</source>
        <translation>Baris lain yang tidak difahami: %1.</translation>
    </message>
    <message>
        <source>Line %1 is not understood: “%2”.</source>
        <translation>Baris %1 tidak difahami: “%2”.</translation>
    </message>
    <message>
        <source>More of “%1” have wargear than the list counts.</source>
        <translation>Bilangan “%1” yang berkelengkapan melebihi kiraan senarai.</translation>
    </message>
    <message>
        <source>It is read as one model. If it is a squad, paste the list again with its indents.</source>
        <translation>Dibaca sebagai satu model. Jika ini skuad, tampal semula senarai berserta indennya.</translation>
    </message>
    <message>
        <source>Its heading counts %1 models, but %2 are listed.</source>
        <translation>Tajuknya menyatakan %1 model, tetapi %2 disenaraikan.</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>no longer %1</source>
        <translation>tidak lagi %1</translation>
    </message>
    <message>
        <source>Turn order:</source>
        <translation>Urutan giliran:</translation>
    </message>
    <message>
        <source>Next:</source>
        <translation>Seterusnya:</translation>
    </message>
    <message>
        <source>Entry %1 (%2) is kept as an override. %3</source>
        <translation>Entri %1 (%2) dikekalkan sebagai pengecualian. %3</translation>
    </message>
    <message>
        <source>There is no entry %1.</source>
        <translation>Tiada entri %1.</translation>
    </message>
    <message>
        <source>A play can hold at most %1 entries.</source>
        <translation>Satu sesi terhad kepada %1 entri.</translation>
    </message>
    <message>
        <source>Entry %1 (%2) no longer makes sense, and is kept as void.</source>
        <translation>Entri %1 (%2) tidak lagi sah, dan ditandakan sebagai terbatal.</translation>
    </message>
    <message>
        <source>a time in ISO 8601, such as 2026-03-01T19:30:00Z</source>
        <translation>masa dalam ISO 8601, seperti 2026-03-01T19:30:00Z</translation>
    </message>
    <message>
        <source>Player %1 has an empty name.</source>
        <translation>Nama pemain %1 kosong.</translation>
    </message>
    <message>
        <source>The name of player %1 has a line break or a control character.</source>
        <translation>Nama pemain %1 mengandungi pemisah baris atau aksara kawalan.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Merah</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Biru</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Hijau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Kuning</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Ungu</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Hitam</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Jingga</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Merah jambu</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Perang</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Putih</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Kelabu</translation>
    </message>
    <message>
        <source>This game is for %1 players, not %2.</source>
        <translation>Permainan ini untuk %1 pemain, bukan %2.</translation>
    </message>
    <message>
        <source>This game is for %1 to %2 players, not %3.</source>
        <translation>Permainan ini untuk %1 hingga %2 pemain, bukan %3.</translation>
    </message>
    <message>
        <source>Two players have the same name, “%1”.</source>
        <translation>Dua pemain mempunyai nama yang sama, “%1”.</translation>
    </message>
    <message>
        <source>Two players have the same UUID.</source>
        <translation>Dua pemain mempunyai UUID yang sama.</translation>
    </message>
    <message>
        <source>the name of a player (%1)</source>
        <translation>nama pemain (%1)</translation>
    </message>
    <message>
        <source>Nobody is called “%1”. The players are %2.</source>
        <translation>Tiada pemain bernama “%1”. Pemain yang ada: %2.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 disenaraikan dua kali.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Sebab</translation>
    </message>
    <message>
        <source>Field “%1”: %2</source>
        <translation>Medan “%1”: %2</translation>
    </message>
    <message>
        <source>Field “%1” is missing. It must be %2.</source>
        <translation>Medan “%1” tiada. Nilainya mestilah %2.</translation>
    </message>
    <message>
        <source>Field “%1” must be %2, not %3.</source>
        <translation>Medan “%1” mestilah %2, bukan %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>nombor bulat dari %1 hingga %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true atau false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>teks</translation>
    </message>
    <message>
        <source>text of at most %1 characters</source>
        <translation>teks tidak melebihi %1 aksara</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>senarai</translation>
    </message>
    <message>
        <source>The list has %1 items, and the limit is %2.</source>
        <translation>Senarai mempunyai %1 item, dan hadnya %2.</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>objek dalam kurungan dakap</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>salah satu daripada %1</translation>
    </message>
    <message>
        <source>There is no field “%1”. Did you mean “%2”?</source>
        <translation>Tiada medan “%1”. Adakah maksud anda “%2”?</translation>
    </message>
    <message>
        <source>No number in a play can pass %1.</source>
        <translation>Nombor dalam sesi tidak boleh melebihi %1.</translation>
    </message>
    <message>
        <source>%1 set to %2</source>
        <translation>%1 ditetapkan kepada %2</translation>
    </message>
    <message>
        <source>%1 set to %2 (%3)</source>
        <translation>%1 ditetapkan kepada %2 (%3)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ya</translation>
    </message>
    <message>
        <source>no</source>
        <translation>tidak</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Ditetapkan manual</translation>
    </message>
    <message>
        <source>Nobody wins</source>
        <translation>Tiada pemenang</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>Skor akhir</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>%1 share the win</source>
        <translation>%1 menang bersama</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Zaman</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fasa</translation>
    </message>
    <message>
        <source>Armies on the card</source>
        <translation>Tentera pada kad</translation>
    </message>
    <message>
        <source>Siege tokens</source>
        <translation>Token kepungan</translation>
    </message>
    <message>
        <source>Keep the grid</source>
        <translation>Guna grid</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Kira</translation>
    </message>
    <message>
        <source>A region’s token</source>
        <translation>Token rantau</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Rantau</translation>
    </message>
    <message>
        <source>An empire’s card</source>
        <translation>Kad empayar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>It starts with</source>
        <translation>Bermula dengan</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Tidak diketahui</translation>
    </message>
    <message>
        <source>Start land</source>
        <translation>Permulaan</translation>
    </message>
    <message>
        <source>Fleets and caravans</source>
        <translation>Armada dan kafilah</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Kuasa</translation>
    </message>
    <message>
        <source>Siege track</source>
        <translation>Trek kepungan</translation>
    </message>
    <message>
        <source>End the step</source>
        <translation>Tamatkan langkah</translation>
    </message>
    <message>
        <source>Claim a turn</source>
        <translation>Ambil giliran</translation>
    </message>
    <message>
        <source>Empire</source>
        <translation>Empayar</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Asaskan</translation>
    </message>
    <message>
        <source>It ousts</source>
        <translation>Menyingkir</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Luaskan</translation>
    </message>
    <message>
        <source>Replaces my retired army</source>
        <translation>Ganti tentera bersara saya</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Kubu</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Tempur</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>By the dice</source>
        <translation>Ikut dadu</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Penyerang</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Pembela</translation>
    </message>
    <message>
        <source>Re-roll, if due</source>
        <translation>Baling semula, jika perlu</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Kepung</translation>
    </message>
    <message>
        <source>With a siege token</source>
        <translation>Dengan token kepungan</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Mengalah</translation>
    </message>
    <message>
        <source>Monuments</source>
        <translation>Monumen</translation>
    </message>
    <message>
        <source>Resource lands</source>
        <translation>Sumber</translation>
    </message>
    <message>
        <source>Count armies</source>
        <translation>Kira tentera</translation>
    </message>
    <message>
        <source>Count structures</source>
        <translation>Kira binaan</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Binaan</translation>
    </message>
    <message>
        <source>No battle has just been lost.</source>
        <translation>Tiada pertempuran yang baru kalah.</translation>
    </message>
    <message>
        <source>No battle is waiting for its dice.</source>
        <translation>Tiada pertempuran menunggu dadu.</translation>
    </message>
    <message numerus="yes">
        <source>That side rolls %n dice, not %1.</source>
        <translation>
            <numerusform>Pihak itu membaling %n dadu, bukan %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 lawan %2.</translation>
    </message>
    <message>
        <source>Remove the defending army.</source>
        <translation>Keluarkan tentera pembela.</translation>
    </message>
    <message>
        <source>Remove both armies.</source>
        <translation>Keluarkan kedua-dua tentera.</translation>
    </message>
    <message>
        <source>Remove the fort.</source>
        <translation>Keluarkan kubu.</translation>
    </message>
    <message>
        <source>Nobody fights their own army.</source>
        <translation>Pemain tidak boleh melawan tenteranya sendiri.</translation>
    </message>
    <message>
        <source>%1 has no army in %2.</source>
        <translation>%1 tiada tentera di %2.</translation>
    </message>
    <message>
        <source>%1 invades %2</source>
        <translation>%1 menyerang %2</translation>
    </message>
    <message>
        <source>Win %1, tie %2, lose %3.</source>
        <translation>Menang %1, seri %2, kalah %3.</translation>
    </message>
    <message>
        <source>%1 wins the battle</source>
        <translation>%1 menang pertempuran</translation>
    </message>
    <message>
        <source>%1 ties the battle</source>
        <translation>%1 seri dalam pertempuran</translation>
    </message>
    <message>
        <source>%1 loses the battle</source>
        <translation>%1 kalah pertempuran</translation>
    </message>
    <message>
        <source>Enter the siege track from your catapult first.</source>
        <translation>Masukkan trek kepungan daripada katapel anda dahulu.</translation>
    </message>
    <message>
        <source>The siege track is full.</source>
        <translation>Trek kepungan penuh.</translation>
    </message>
    <message>
        <source>%1 holds no siege token.</source>
        <translation>%1 tiada token kepungan.</translation>
    </message>
    <message>
        <source>%1 lays siege, at +%2</source>
        <translation>%1 mengepung, dengan +%2</translation>
    </message>
    <message>
        <source>%1 removes the invading army</source>
        <translation>%1 mengeluarkan tentera penyerang</translation>
    </message>
    <message>
        <source>The siege track is noted</source>
        <translation>Trek kepungan dicatat</translation>
    </message>
    <message>
        <source>The roll is lost. Lay siege, or give up?</source>
        <translation>Anda kalah balingan. Kepung atau mengalah?</translation>
    </message>
    <message>
        <source>A siege puts a piece on the catapult’s track, and fights again with that space’s bonus.</source>
        <translation>Untuk mengepung, letakkan satu buah pada trek katapel dan bertempur lagi dengan bonus petak itu.</translation>
    </message>
    <message>
        <source>remove the invading army</source>
        <translation>keluarkan tentera penyerang</translation>
    </message>
    <message>
        <source>+%1, wins %2</source>
        <translation>+%1, menang %2</translation>
    </message>
    <message>
        <source>With an army</source>
        <translation>Dengan tentera</translation>
    </message>
    <message>
        <source>Invade</source>
        <translation>Serang</translation>
    </message>
    <message>
        <source>Mountain or forest</source>
        <translation>Gunung atau hutan</translation>
    </message>
    <message>
        <source>By sea</source>
        <translation>Ikut laut</translation>
    </message>
    <message>
        <source>Card bonus</source>
        <translation>Bonus kad</translation>
    </message>
    <message>
        <source>Other defence</source>
        <translation>Pertahanan lain</translation>
    </message>
    <message>
        <source>What are you up against?</source>
        <translation>Apa yang anda hadapi?</translation>
    </message>
    <message>
        <source>Each side counts its highest die. A tie removes both armies. Tap the dice, or just the result.</source>
        <translation>Setiap pihak guna dadu tertingginya. Jika seri, kedua-dua tentera dikeluarkan. Ketik nilai dadu, atau keputusannya sahaja.</translation>
    </message>
    <message>
        <source>A player has only %1 armies.</source>
        <translation>Setiap pemain hanya ada %1 tentera.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Dikira</translation>
    </message>
    <message>
        <source>This play keeps no grid of armies. Give a standing instead.</source>
        <translation>Sesi ini tidak menggunakan grid tentera. Masukkan taraf sahaja.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>This play keeps the grid, and standings follow from it.</source>
        <translation>Sesi ini menggunakan grid, jadi taraf dikira daripadanya.</translation>
    </message>
    <message>
        <source>The land has</source>
        <translation>Di wilayah</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Monumen</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Kehadiran</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Dominasi</translation>
    </message>
    <message>
        <source>Supremacy</source>
        <translation>Penguasaan</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Bandar</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Ibu kota</translation>
    </message>
    <message>
        <source>three numbers: presence, dominance and supremacy</source>
        <translation>tiga nombor: kehadiran, dominasi dan penguasaan penuh</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Rantau %1</translation>
    </message>
    <message>
        <source>Our readings of open rules</source>
        <translation>Tafsiran peraturan yang kabur</translation>
    </message>
    <message>
        <source>A tie by sea</source>
        <translation>Seri di laut</translation>
    </message>
    <message>
        <source>Re-roll to win</source>
        <translation>Baling semula untuk menang</translation>
    </message>
    <message>
        <source>Re-roll only a 1</source>
        <translation>Baling semula 1 sahaja</translation>
    </message>
    <message>
        <source>Siege pieces</source>
        <translation>Buah kepungan</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Habis</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Dipulangkan</translation>
    </message>
    <message>
        <source>Stay all turn</source>
        <translation>Kekal sepanjang giliran</translation>
    </message>
    <message>
        <source>Track full</source>
        <translation>Trek penuh</translation>
    </message>
    <message>
        <source>The army is lost</source>
        <translation>Tentera hilang</translation>
    </message>
    <message>
        <source>Use the last space again</source>
        <translation>Guna semula petak terakhir</translation>
    </message>
    <message>
        <source>That score taken too</source>
        <translation>Mata itu pun diambil</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Go the other way</source>
        <translation>Ke arah bertentangan</translation>
    </message>
    <message>
        <source>Monuments go with</source>
        <translation>Monumen mengikut</translation>
    </message>
    <message>
        <source>Active armies</source>
        <translation>Tentera aktif</translation>
    </message>
    <message>
        <source>Any own army</source>
        <translation>Semua tentera sendiri</translation>
    </message>
    <message>
        <source>No token</source>
        <translation>Tiada token</translation>
    </message>
    <message>
        <source>Scores 0</source>
        <translation>Dapat 0</translation>
    </message>
    <message>
        <source>Keeps the last one</source>
        <translation>Kekal yang terakhir</translation>
    </message>
    <message>
        <source>Marauder points</source>
        <translation>Mata penjarah</translation>
    </message>
    <message>
        <source>Empty lands reduce</source>
        <translation>Runtuh walau kosong</translation>
    </message>
    <message>
        <source>Kingdoms build</source>
        <translation>Kerajaan membina</translation>
    </message>
    <message>
        <source>%1 has already claimed %2.</source>
        <translation>%1 sudah mengambil %2.</translation>
    </message>
    <message>
        <source>%1 has had a turn in this epoch.</source>
        <translation>%1 sudah bermain pada zaman ini.</translation>
    </message>
    <message>
        <source>The call has already passed %1.</source>
        <translation>%1 sudah pun dipanggil.</translation>
    </message>
    <message>
        <source>no token</source>
        <translation>tiada token</translation>
    </message>
    <message>
        <source>The card of %1 is noted</source>
        <translation>Kad %1 dicatat</translation>
    </message>
    <message>
        <source>The region tokens are placed</source>
        <translation>Token rantau diletakkan</translation>
    </message>
    <message>
        <source>No empire is being called.</source>
        <translation>Tiada empayar sedang dipanggil.</translation>
    </message>
    <message>
        <source>Every empire that is left must have an owner.</source>
        <translation>Setiap empayar yang tinggal mesti ada pemilik.</translation>
    </message>
    <message>
        <source>Nobody has %1</source>
        <translation>Tiada sesiapa memegang %1</translation>
    </message>
    <message>
        <source>The draft is done</source>
        <translation>Pemilihan kad selesai</translation>
    </message>
    <message>
        <source>%1 stops expanding</source>
        <translation>%1 berhenti meluaskan empayar</translation>
    </message>
    <message>
        <source>This step needs an answer of its own.</source>
        <translation>Langkah ini perlu dijawab dahulu.</translation>
    </message>
    <message>
        <source>%1’s turn is not scored yet.</source>
        <translation>Mata giliran %1 belum dikira.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Permainan sudah tamat.</translation>
    </message>
    <message>
        <source>%1 takes a turn</source>
        <translation>%1 mengambil giliran</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 memainkan %2</translation>
    </message>
    <message>
        <source>Region tokens</source>
        <translation>Token rantau</translation>
    </message>
    <message>
        <source>What does the token of %1 show in this epoch?</source>
        <translation>Apakah nilai token %1 pada zaman ini?</translation>
    </message>
    <message>
        <source>Read the three numbers from your tokens. They are remembered for later plays. The buttons are only guesses.</source>
        <translation>Masukkan tiga nombor pada token anda. Nilainya disimpan untuk sesi akan datang. Nilai pada butang hanya tekaan.</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>Itu sahaja</translation>
    </message>
    <message>
        <source>no more tokens</source>
        <translation>tiada token lagi</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Pilih kad</translation>
    </message>
    <message>
        <source>In this order, draw a card and give it to anyone who has none.</source>
        <translation>Ikut urutan ini, cabut sekeping kad dan berikan kepada pemain yang belum ada kad.</translation>
    </message>
    <message>
        <source>In this order, look through the pile and keep one card.</source>
        <translation>Ikut urutan ini, lihat timbunan dan ambil sekeping kad.</translation>
    </message>
    <message>
        <source>Both piles travel at once. Keep your picks secret: the owner claims each empire when it is called.</source>
        <translation>Kedua-dua timbunan diedarkan serentak. Rahsiakan pilihan anda hingga empayar anda dipanggil.</translation>
    </message>
    <message>
        <source>Empire pick</source>
        <translation>Pilih empayar</translation>
    </message>
    <message>
        <source>Event pick</source>
        <translation>Pilih peristiwa</translation>
    </message>
    <message>
        <source>Everyone has both cards</source>
        <translation>Semua sudah ada dua kad</translation>
    </message>
    <message>
        <source>%1 gets both piles together, and chooses which to look at first.</source>
        <translation>%1 menerima kedua-dua timbunan serentak, dan boleh pilih yang mana hendak dilihat dahulu.</translation>
    </message>
    <message>
        <source>Place in the call</source>
        <translation>Urutan panggilan</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>Panggilan</translation>
    </message>
    <message>
        <source>Who has this empire?</source>
        <translation>Empayar ini milik siapa?</translation>
    </message>
    <message>
        <source>Call the empires from the card back. Who is next?</source>
        <translation>Panggil empayar mengikut senarai di belakang kad. Siapa seterusnya?</translation>
    </message>
    <message>
        <source>An empire that nobody has is skipped.</source>
        <translation>Empayar tanpa pemilik dilangkau.</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>Zaman %1 daripada %2</translation>
    </message>
    <message>
        <source>Each player takes 25 armies.</source>
        <translation>Setiap pemain mengambil 25 tentera.</translation>
    </message>
    <message>
        <source>For each epoch set aside, unseen, %1 empire cards and %1 event cards.</source>
        <translation>Bagi setiap zaman, asingkan %1 kad empayar dan %1 kad peristiwa tanpa melihatnya.</translation>
    </message>
    <message>
        <source>Sort the region tokens by epoch.</source>
        <translation>Susun token rantau mengikut zaman.</translation>
    </message>
    <message>
        <source>In their first order, the players start on 1 to %1 points.</source>
        <translation>Mengikut urutan awal, pemain bermula dengan 1 hingga %1 mata.</translation>
    </message>
    <message>
        <source>Tableside asks for card and token values from your box when it first needs them, and remembers them.</source>
        <translation>Tableside akan bertanya nilai kad dan token dalam kotak anda apabila perlu, sekali sahaja.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Pada permulaan</translation>
    </message>
    <message>
        <source>Pick from the pile</source>
        <translation>Pilih dari timbunan</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Join a game under way</source>
        <translation>Sambung permainan semasa</translation>
    </message>
    <message>
        <source>History of the World</source>
        <translation>History of the World</translation>
    </message>
    <message>
        <source>Finish the battle first.</source>
        <translation>Selesaikan pertempuran dahulu.</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>Mata lain</translation>
    </message>
    <message>
        <source>No two players share a score, and %1 is taken: go up or down.</source>
        <translation>Dua pemain tidak boleh sama mata. %1 sudah diambil: naik atau turun.</translation>
    </message>
    <message>
        <source>That score was taken</source>
        <translation>Mata itu sudah diambil</translation>
    </message>
    <message>
        <source>%1 scores %2, and is on %3</source>
        <translation>%1 dapat %2, jumlahnya kini %3</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Is the board right? Then score.</source>
        <translation>Papan sudah betul? Kira mata.</translation>
    </message>
    <message>
        <source>Tap your standing in each region that changed, then score.</source>
        <translation>Ketik taraf anda di setiap rantau yang berubah, kemudian kira mata.</translation>
    </message>
    <message>
        <source>Presence is 1 army, dominance 2 and more than each rival, supremacy 3 and no rival. A capital is 2, a city or monument 1.</source>
        <translation>Kehadiran: 1 tentera. Dominasi: 2 dan melebihi setiap lawan. Penguasaan penuh: 3 tanpa lawan. Ibu kota 2 mata, bandar atau monumen 1.</translation>
    </message>
    <message>
        <source>Nothing scores yet.</source>
        <translation>Belum ada mata.</translation>
    </message>
    <message>
        <source>If the score is taken</source>
        <translation>Jika mata sudah diambil</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Naik</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Turun</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Skor %1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Score, and go to %1</source>
        <translation>Kira mata, jadi %1</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 sudah diambil</translation>
    </message>
    <message>
        <source>No two players can share a score.</source>
        <translation>Dua pemain tidak boleh sama mata.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Tentera</translation>
    </message>
    <message>
        <source>Has played</source>
        <translation>Sudah main</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Zaman %1</translation>
    </message>
    <message>
        <source>A kingdom is played before the empire is founded.</source>
        <translation>Kerajaan dimainkan sebelum empayar diasaskan.</translation>
    </message>
    <message>
        <source>A kingdom must be played in its own epoch.</source>
        <translation>Kerajaan mesti dimainkan pada zamannya sendiri.</translation>
    </message>
    <message>
        <source>Nobody has claimed a turn.</source>
        <translation>Belum ada yang mengambil giliran.</translation>
    </message>
    <message>
        <source>It is %1’s turn, not %2’s.</source>
        <translation>Ini giliran %1, bukan %2.</translation>
    </message>
    <message>
        <source>The armies have stopped expanding.</source>
        <translation>Peluasan empayar sudah tamat.</translation>
    </message>
    <message numerus="yes">
        <source>The card gives %n army(s), and none is left.</source>
        <translation>
            <numerusform>Kesemua %n tentera pada kad sudah digunakan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the monument.</source>
        <translation>Keluarkan monumen.</translation>
    </message>
    <message>
        <source>Turn the capital into a city.</source>
        <translation>Tukar ibu kota menjadi bandar.</translation>
    </message>
    <message>
        <source>Remove the city.</source>
        <translation>Keluarkan bandar.</translation>
    </message>
    <message>
        <source>It is founded already.</source>
        <translation>Sudah diasaskan.</translation>
    </message>
    <message>
        <source>%1 settles the start land</source>
        <translation>%1 menduduki wilayah permulaan</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Diluaskan</translation>
    </message>
    <message>
        <source>%1 places an army</source>
        <translation>%1 meletakkan tentera</translation>
    </message>
    <message>
        <source>%1 places an army in %2</source>
        <translation>%1 meletakkan tentera di %2</translation>
    </message>
    <message>
        <source>%1 builds a fort</source>
        <translation>%1 membina kubu</translation>
    </message>
    <message>
        <source>The monuments are built already.</source>
        <translation>Monumen sudah dibina.</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Dibina</translation>
    </message>
    <message numerus="yes">
        <source>%1 builds %n monument(s)</source>
        <translation>
            <numerusform>%1 membina %n monumen</numerusform>
        </translation>
    </message>
    <message>
        <source>Lay the active armies on their sides.</source>
        <translation>Baringkan tentera aktif.</translation>
    </message>
    <message>
        <source>No event is played during a battle.</source>
        <translation>Peristiwa tidak boleh dimainkan semasa pertempuran.</translation>
    </message>
    <message>
        <source>A player drafts one event an epoch, and %1 has played them all.</source>
        <translation>Pemain memilih satu peristiwa setiap zaman, dan %1 sudah memainkan semuanya.</translation>
    </message>
    <message>
        <source>A kingdom takes no boosts.</source>
        <translation>Kad pengukuhan bukan untuk kerajaan.</translation>
    </message>
    <message>
        <source>a kingdom</source>
        <translation>kerajaan</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>peristiwa</translation>
    </message>
    <message numerus="yes">
        <source>%n army(s) on the card</source>
        <translation>
            <numerusform>%n tentera pada kad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n siege token(s)</source>
        <translation>
            <numerusform>%n token kepungan</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 in battle</source>
        <translation>+%1 dalam pertempuran</translation>
    </message>
    <message>
        <source>Kingdom</source>
        <translation>Kerajaan</translation>
    </message>
    <message>
        <source>Clear the start land, and put an army there.</source>
        <translation>Kosongkan wilayah permulaan, dan letakkan tentera di situ.</translation>
    </message>
    <message>
        <source>Clear %1, and put an army there.</source>
        <translation>Kosongkan %1, dan letakkan tentera di situ.</translation>
    </message>
    <message>
        <source>With neither</source>
        <translation>Tiada kedua-dua</translation>
    </message>
    <message>
        <source>With a city</source>
        <translation>Dengan bandar</translation>
    </message>
    <message>
        <source>With a capital</source>
        <translation>Dengan ibu kota</translation>
    </message>
    <message>
        <source>a marauder</source>
        <translation>penjarah</translation>
    </message>
    <message>
        <source>Place armies, build forts or invade.</source>
        <translation>Letak tentera, bina kubu atau serang.</translation>
    </message>
    <message>
        <source>Go next to an active army, or through a fleet or caravan. Your own retired army there goes back to your supply.</source>
        <translation>Letakkan di sebelah tentera aktif, atau melalui armada atau kafilah. Tentera bersara anda di situ dipulangkan ke bekalan.</translation>
    </message>
    <message>
        <source>Done expanding</source>
        <translation>Tamat peluasan</translation>
    </message>
    <message>
        <source>An army</source>
        <translation>Tentera</translation>
    </message>
    <message>
        <source>Take the emptied land</source>
        <translation>Ambil wilayah yang kosong</translation>
    </message>
    <message>
        <source>How many resource lands do your active armies hold?</source>
        <translation>Tentera aktif anda menguasai berapa wilayah bersumber?</translation>
    </message>
    <message>
        <source>Build at a capital first, then a city, then a resource. One to a land.</source>
        <translation>Bina di ibu kota dahulu, kemudian bandar, kemudian sumber. Satu sahaja setiap wilayah.</translation>
    </message>
    <message>
        <source>Any land of yours will do.</source>
        <translation>Semua wilayah anda dikira.</translation>
    </message>
    <message>
        <source>Only lands with active armies count.</source>
        <translation>Hanya wilayah dengan tentera aktif dikira.</translation>
    </message>
    <message numerus="yes">
        <source>%n monument(s)</source>
        <translation>
            <numerusform>%n monumen</numerusform>
        </translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Peristiwa</translation>
    </message>
    <message>
        <source>It is a kingdom</source>
        <translation>Ini kerajaan</translation>
    </message>
    <message>
        <source>Armies it brings</source>
        <translation>Tentera yang dibawa</translation>
    </message>
    <message>
        <source>Bonus to the die</source>
        <translation>Bonus dadu</translation>
    </message>
    <message>
        <source>Which event do you play?</source>
        <translation>Anda mahu main peristiwa yang mana?</translation>
    </message>
    <message>
        <source>A boost has a + and can be kept for later. A kingdom is played in its own epoch, before the empire, and scored with it.</source>
        <translation>Kad pengukuhan bertanda + dan boleh disimpan dahulu. Kad kerajaan dimainkan pada zamannya, sebelum empayar, dan matanya dikira bersama.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Rantau</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Panggil</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Tamat</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Ibu kota</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Bandar</translation>
    </message>
    <message>
        <source>Marauding</source>
        <translation>Jarahan</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Lain</translation>
    </message>
    <message>
        <source>Nn</source>
        <translation>Nn</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Tindakan</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artifak</translation>
    </message>
    <message>
        <source>Paradox X</source>
        <translation>Paradox X</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Heks</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Pangkalan</translation>
    </message>
    <message>
        <source>That follows from the map. Set the segment instead.</source>
        <translation>Nilai ini mengikut peta. Ubah segmennya.</translation>
    </message>
    <message>
        <source>This play keeps no map.</source>
        <translation>Sesi ini tidak menggunakan peta.</translation>
    </message>
    <message>
        <source>Say first who holds %1.</source>
        <translation>Tetapkan dahulu siapa menguasai %1.</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Pemilik</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Koloni</translation>
    </message>
    <message>
        <source>The order must name each of %1 once.</source>
        <translation>Setiap seorang daripada %1 mesti muncul sekali dalam urutan.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Urutan giliran</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>Lubang cacing</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Ke</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segmen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Gerak</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Dari</translation>
    </message>
    <message>
        <source>First base</source>
        <translation>Pangkalan pertama</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Jubin</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Heks</translation>
    </message>
    <message>
        <source>Follow up</source>
        <translation>Susulan</translation>
    </message>
    <message>
        <source>Diplomacy</source>
        <translation>Diplomasi</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Pertempuran</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Cabut kad</translation>
    </message>
    <message>
        <source>Sell an artifact</source>
        <translation>Jual artifak</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Pendapatan</translation>
    </message>
    <message>
        <source>Other Nn</source>
        <translation>Nn lain</translation>
    </message>
    <message>
        <source>Nn gained</source>
        <translation>Nn diperoleh</translation>
    </message>
    <message>
        <source>A note on a universe</source>
        <translation>Nota alam semesta</translation>
    </message>
    <message>
        <source>Universe</source>
        <translation>Alam semesta</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Serang</translation>
    </message>
    <message>
        <source>a segment from 1a to %1</source>
        <translation>segmen dari 1a hingga %1</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>%1 tidak menguasai %2.</translation>
    </message>
    <message>
        <source>A Nuclear Port needs a deposit without one.</source>
        <translation>Nuclear Port memerlukan deposit yang belum ada port.</translation>
    </message>
    <message>
        <source>That hex has a base already.</source>
        <translation>Heks itu sudah ada pangkalan.</translation>
    </message>
    <message>
        <source>That needs a base.</source>
        <translation>Perlu ada pangkalan.</translation>
    </message>
    <message numerus="yes">
        <source>A hex takes at most %n token(s) of a player.</source>
        <translation>
            <numerusform>Setiap pemain terhad kepada %n token dalam satu heks.</numerusform>
        </translation>
    </message>
    <message>
        <source>A base grows by three colonies, and then to a station.</source>
        <translation>Pangkalan ditambah tiga koloni dahulu, kemudian menjadi stesen.</translation>
    </message>
    <message>
        <source>A colony is not upgraded in the round that it is built.</source>
        <translation>Koloni yang baru dibina tidak boleh dinaik taraf pusingan ini.</translation>
    </message>
    <message>
        <source>%1 Nn</source>
        <translation>%1 Nn</translation>
    </message>
    <message>
        <source>price from your box</source>
        <translation>harga dari kotak anda</translation>
    </message>
    <message>
        <source>Nuclear Ports come in Universe %1.</source>
        <translation>Nuclear Port bermula dalam Alam Semesta %1.</translation>
    </message>
    <message>
        <source>%1: all %2 are on the board.</source>
        <translation>%1: kesemua %2 sudah di papan.</translation>
    </message>
    <message>
        <source>%1 has no artifact.</source>
        <translation>%1 tiada artifak.</translation>
    </message>
    <message>
        <source>%1 builds: %2</source>
        <translation>%1 membina: %2</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bina</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Buah</translation>
    </message>
    <message>
        <source>Price in Nn</source>
        <translation>Harga (Nn)</translation>
    </message>
    <message>
        <source>Spend an artifact too</source>
        <translation>Guna artifak juga</translation>
    </message>
    <message>
        <source>What do you build, and for how much?</source>
        <translation>Anda mahu bina apa, dan berapa harganya?</translation>
    </message>
    <message>
        <source>No source gives the prices. Type each from your box once, and it is remembered.</source>
        <translation>Harga tidak diketahui. Taip harga dari kotak anda sekali sahaja, dan aplikasi akan menyimpannya.</translation>
    </message>
    <message>
        <source>%1 takes the segment.</source>
        <translation>%1 menawan segmen itu.</translation>
    </message>
    <message>
        <source>Its port is destroyed.</source>
        <translation>Portnya musnah.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n token(s) to the supply.</source>
        <translation>
            <numerusform>%1 memulangkan %n token ke bekalan.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no map, the player whose turn it is attacks a rival. With the map, an attack is a move.</source>
        <translation>Tanpa peta, pemain menyerang lawan pada gilirannya. Dengan peta, serang dengan menggerakkan token.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n token(s) on the board.</source>
        <translation>
            <numerusform>%1 hanya ada %n token di papan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 attacks %2 with %n token(s)</source>
        <translation>
            <numerusform>%1 menyerang %2 dengan %n token</numerusform>
        </translation>
    </message>
    <message>
        <source>No spare token of a won combat is waiting.</source>
        <translation>Tiada token lebihan daripada pertempuran yang dimenangi.</translation>
    </message>
    <message>
        <source>%1 follows up</source>
        <translation>%1 membuat serangan susulan</translation>
    </message>
    <message>
        <source>A follow-up goes to a segment adjacent to %1.</source>
        <translation>Serangan susulan mesti ke segmen yang bersebelahan dengan %1.</translation>
    </message>
    <message>
        <source>Diplomacy takes a segment of the map that is not yours.</source>
        <translation>Diplomasi hanya untuk segmen yang bukan milik anda.</translation>
    </message>
    <message>
        <source>Only the Terano take territory by diplomacy, unless tribute was withheld.</source>
        <translation>Hanya Terano boleh mengambil wilayah melalui diplomasi, kecuali jika ufti tidak dibayar.</translation>
    </message>
    <message>
        <source>%1 holds nothing adjacent to %2.</source>
        <translation>%1 tiada segmen bersebelahan dengan %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 by diplomacy</source>
        <translation>%1 mengambil %2 melalui diplomasi</translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) %1</source>
        <translation>
            <numerusform>%n segmen %1</numerusform>
        </translation>
    </message>
    <message>
        <source>To take at least %1.</source>
        <translation>Untuk menawan sekurang-kurangnya %1.</translation>
    </message>
    <message>
        <source>Their tokens</source>
        <translation>Token lawan</translation>
    </message>
    <message>
        <source>Deposit</source>
        <translation>Deposit</translation>
    </message>
    <message>
        <source>Combat with %1.</source>
        <translation>Pertempuran dengan %1.</translation>
    </message>
    <message>
        <source>Add up the strengths of each side’s tokens.</source>
        <translation>Jumlahkan kekuatan token setiap pihak.</translation>
    </message>
    <message numerus="yes">
        <source>%n spare token(s) may follow up, for no action.</source>
        <translation>
            <numerusform>%n token lebihan boleh membuat serangan susulan secara percuma.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Kekal</translation>
    </message>
    <message>
        <source>A card is drawn on entering its place.</source>
        <translation>Kad dicabut apabila anda memasuki lokasinya.</translation>
    </message>
    <message>
        <source>%1 draws an artifact</source>
        <translation>%1 mencabut artifak</translation>
    </message>
    <message>
        <source>%1 finds Paradox X, number %2</source>
        <translation>%1 menemui Paradox X, nombor %2</translation>
    </message>
    <message>
        <source>Sold an artifact</source>
        <translation>Artifak dijual</translation>
    </message>
    <message>
        <source>%1 sells an artifact</source>
        <translation>%1 menjual artifak</translation>
    </message>
    <message>
        <source>The table ends the universe</source>
        <translation>Para pemain menamatkan alam semesta</translation>
    </message>
    <message>
        <source>Found the Core</source>
        <translation>Menemui Core</translation>
    </message>
    <message>
        <source>Last explorer</source>
        <translation>Peneroka terakhir</translation>
    </message>
    <message>
        <source>The bonuses are paid</source>
        <translation>Bonus dibayar</translation>
    </message>
    <message>
        <source>Drew an artifact</source>
        <translation>Dapat artifak</translation>
    </message>
    <message>
        <source>Drew Paradox X</source>
        <translation>Dapat Paradox X</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Penamat</translation>
    </message>
    <message>
        <source>The universe is over. Who takes the bonuses?</source>
        <translation>Alam semesta sudah tamat. Siapa mendapat bonus?</translation>
    </message>
    <message>
        <source>Each artifact, finding the Core and exploring last pay 5 Nn. %1 bases pay %2.</source>
        <translation>Setiap artifak, penemuan Core dan penerokaan terakhir memberi 5 Nn. %1 pangkalan memberi %2.</translation>
    </message>
    <message>
        <source>Pay the bonuses</source>
        <translation>Bayar bonus</translation>
    </message>
    <message>
        <source>All three Paradox X win outright. Otherwise most Nn, then most Paradox X, then most territories.</source>
        <translation>Pemilik ketiga-tiga Paradox X terus menang. Jika tiada: Nn terbanyak, kemudian Paradox X, kemudian wilayah.</translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n tindakan</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw a card. What is it?</source>
        <translation>Cabut kad. Dapat kad apa?</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Tiada kad</translation>
    </message>
    <message>
        <source>Universe %1</source>
        <translation>Alam Semesta %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Pusingan %1</translation>
    </message>
    <message>
        <source>Neutronium: Parallel Wars</source>
        <translation>Neutronium: Parallel Wars</translation>
    </message>
    <message>
        <source>That costs %1 Nn, and %2 has %3.</source>
        <translation>Kosnya %1 Nn, tetapi %2 hanya ada %3.</translation>
    </message>
    <message>
        <source>Tribute goes to a rival.</source>
        <translation>Ufti dibayar kepada lawan.</translation>
    </message>
    <message>
        <source>Tribute to %1</source>
        <translation>Ufti kepada %1</translation>
    </message>
    <message>
        <source>Tribute from %1</source>
        <translation>Ufti daripada %1</translation>
    </message>
    <message>
        <source>%1 pays %2 Nn to %3</source>
        <translation>%1 membayar %2 Nn kepada %3</translation>
    </message>
    <message>
        <source>That belongs to the phase “%1”, and the game is at “%2”.</source>
        <translation>Itu untuk fasa “%1”, tetapi sekarang fasa “%2”.</translation>
    </message>
    <message numerus="yes">
        <source>%n territory(s)</source>
        <translation>
            <numerusform>%n wilayah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Nuclear Port(s)</source>
        <translation>
            <numerusform>%n Nuclear Port</numerusform>
        </translation>
    </message>
    <message>
        <source>Other income</source>
        <translation>Pendapatan lain</translation>
    </message>
    <message>
        <source>%1: %2 hex</source>
        <translation>%1: %2 heks</translation>
    </message>
    <message>
        <source>%1: %2 Nn</source>
        <translation>%1: %2 Nn</translation>
    </message>
    <message>
        <source>Tribute</source>
        <translation>Ufti</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Bayar</translation>
    </message>
    <message>
        <source>Does anyone pay tribute to a neighbour?</source>
        <translation>Ada yang membayar ufti kepada jiran?</translation>
    </message>
    <message>
        <source>Tribute may be withheld, at the risk of capture by diplomacy.</source>
        <translation>Anda boleh enggan bayar ufti, tetapi berisiko ditawan melalui diplomasi.</translation>
    </message>
    <message>
        <source>No more tribute</source>
        <translation>Tiada ufti lagi</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 dan %2</translation>
    </message>
    <message>
        <source>Neighbours: %1.</source>
        <translation>Jiran: %1.</translation>
    </message>
    <message>
        <source>Income for everyone, then the first player moves on.</source>
        <translation>Semua menerima pendapatan, kemudian pemain pertama bertukar.</translation>
    </message>
    <message>
        <source>Sector, upgrade and race bonuses are not known: enter them as other Nn.</source>
        <translation>Bonus sektor, naik taraf dan bangsa tidak diketahui: masukkannya sebagai Nn lain.</translation>
    </message>
    <message>
        <source>New Nn</source>
        <translation>Nn baharu</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Kutip</translation>
    </message>
    <message>
        <source>End the universe here</source>
        <translation>Tamatkan alam semesta di sini</translation>
    </message>
    <message numerus="yes">
        <source>%1 does not have %n token(s) at %2.</source>
        <translation>
            <numerusform>%1 tidak mempunyai %n token di %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a base already.</source>
        <translation>%1 sudah ada pangkalan.</translation>
    </message>
    <message>
        <source>A first base goes on a free hex.</source>
        <translation>Pangkalan pertama diletakkan di heks kosong.</translation>
    </message>
    <message>
        <source>%1 places a base on %2</source>
        <translation>%1 meletakkan pangkalan di %2</translation>
    </message>
    <message>
        <source>A move needs the map, and two different segments.</source>
        <translation>Pergerakan memerlukan peta, dan dua segmen berlainan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n token(s) from %2 to %3</source>
        <translation>
            <numerusform>%1 menggerakkan %n token dari %2 ke %3</numerusform>
        </translation>
    </message>
    <message>
        <source>A move ends where combat starts.</source>
        <translation>Pergerakan berhenti apabila pertempuran bermula.</translation>
    </message>
    <message>
        <source>Only the player whose turn it is can attack.</source>
        <translation>Pemain hanya boleh menyerang pada gilirannya.</translation>
    </message>
    <message>
        <source>The Alpha Core is hex %1.</source>
        <translation>Alpha Core ialah heks %1.</translation>
    </message>
    <message>
        <source>Hex %1 is the Alpha Core</source>
        <translation>Heks %1 ialah Alpha Core</translation>
    </message>
    <message>
        <source>Hex %1 is turned over</source>
        <translation>Heks %1 dibuka</translation>
    </message>
    <message>
        <source>Where is your base?</source>
        <translation>Di mana pangkalan anda?</translation>
    </message>
    <message>
        <source>Turn hex %1 over. What does it show?</source>
        <translation>Buka heks %1. Ada apa di situ?</translation>
    </message>
    <message>
        <source>Segment a is on the right, b at the lower left and c at the upper left.</source>
        <translation>Segmen a di kanan, b di kiri bawah dan c di kiri atas.</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>Tiada apa-apa</translation>
    </message>
    <message>
        <source>The Alpha Core</source>
        <translation>Alpha Core</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Biasa</translation>
    </message>
    <message>
        <source>Artifact</source>
        <translation>Artifak</translation>
    </message>
    <message>
        <source>The wormhole is locked until Universe %1.</source>
        <translation>Lubang cacing dikunci hingga Alam Semesta %1.</translation>
    </message>
    <message>
        <source>Only whoever holds the Alpha Core may use the wormhole.</source>
        <translation>Hanya pemilik Alpha Core boleh menggunakan lubang cacing.</translation>
    </message>
    <message>
        <source>No attack is made through the wormhole.</source>
        <translation>Serangan tidak boleh dibuat melalui lubang cacing.</translation>
    </message>
    <message>
        <source>An action moves a token one hex, and %1 is not adjacent to %2.</source>
        <translation>Token bergerak satu heks setiap tindakan, dan %1 tidak bersebelahan dengan %2.</translation>
    </message>
    <message>
        <source>Core to any hex</source>
        <translation>Core ke semua heks</translation>
    </message>
    <message>
        <source>Fixed ends</source>
        <translation>Hujung tetap</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Satu giliran</translation>
    </message>
    <message>
        <source>Whole budget</source>
        <translation>Seluruh elaun</translation>
    </message>
    <message>
        <source>One action</source>
        <translation>Satu tindakan</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Large from 6</source>
        <translation>Besar mulai 6</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Kecil</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Besar</translation>
    </message>
    <message>
        <source>One die each</source>
        <translation>Satu dadu seorang</translation>
    </message>
    <message>
        <source>Token strengths</source>
        <translation>Kekuatan token</translation>
    </message>
    <message>
        <source>Buildings defend</source>
        <translation>Bonus bangunan</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Tidak</translation>
    </message>
    <message>
        <source>As in the book</source>
        <translation>Ikut buku</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Susulan</translation>
    </message>
    <message>
        <source>Each on its own</source>
        <translation>Satu demi satu</translation>
    </message>
    <message>
        <source>Until a loss</source>
        <translation>Hingga kalah</translation>
    </message>
    <message>
        <source>Undefended</source>
        <translation>Tanpa pertahanan</translation>
    </message>
    <message>
        <source>Falls at once</source>
        <translation>Terus jatuh</translation>
    </message>
    <message>
        <source>The owner rolls</source>
        <translation>Pemilik membaling</translation>
    </message>
    <message>
        <source>Port income</source>
        <translation>Pendapatan port</translation>
    </message>
    <message>
        <source>As on the pages</source>
        <translation>Ikut laman web</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Setiap pusingan</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>Apabila masuk</translation>
    </message>
    <message>
        <source>Cards are drawn at</source>
        <translation>Kad dicabut di</translation>
    </message>
    <message>
        <source>Either place</source>
        <translation>Kedua-dua tempat</translation>
    </message>
    <message>
        <source>The Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Artifact segments</source>
        <translation>Segmen artifak</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Dek</translation>
    </message>
    <message>
        <source>41 + 3</source>
        <translation>41 + 3</translation>
    </message>
    <message>
        <source>39 + 3</source>
        <translation>39 + 3</translation>
    </message>
    <message>
        <source>Carried over</source>
        <translation>Bawa ke hadapan</translation>
    </message>
    <message>
        <source>Best Nn</source>
        <translation>Nn terbaik</translation>
    </message>
    <message>
        <source>Changing segment</source>
        <translation>Tukar segmen</translation>
    </message>
    <message>
        <source>Costs an action</source>
        <translation>Satu tindakan</translation>
    </message>
    <message>
        <source>Is free</source>
        <translation>Percuma</translation>
    </message>
    <message>
        <source>A hex is held by</source>
        <translation>Heks dikuasai dengan</translation>
    </message>
    <message>
        <source>Most segments</source>
        <translation>Segmen terbanyak</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Ketiga-tiga</translation>
    </message>
    <message>
        <source>All committed</source>
        <translation>Semua yang komited</translation>
    </message>
    <message>
        <source>Drawing a card</source>
        <translation>Mencabut kad</translation>
    </message>
    <message>
        <source>The winner counts</source>
        <translation>Pemenang mengira</translation>
    </message>
    <message>
        <source>The last Paradox X</source>
        <translation>Paradox X terakhir</translation>
    </message>
    <message>
        <source>Nn before it</source>
        <translation>Nn sebelumnya</translation>
    </message>
    <message>
        <source>All bonuses</source>
        <translation>Semua bonus</translation>
    </message>
    <message>
        <source>From Universe 6</source>
        <translation>Mulai Alam Semesta 6</translation>
    </message>
    <message>
        <source>The same ending</source>
        <translation>Penamat yang sama</translation>
    </message>
    <message>
        <source>The table ends it</source>
        <translation>Pemain tamatkan</translation>
    </message>
    <message>
        <source>Actions a turn</source>
        <translation>Elaun giliran</translation>
    </message>
    <message>
        <source>Starting Nn</source>
        <translation>Nn awal</translation>
    </message>
    <message>
        <source>Starting tokens</source>
        <translation>Token awal</translation>
    </message>
    <message>
        <source>Wormhole from</source>
        <translation>Lubang cacing mulai</translation>
    </message>
    <message>
        <source>Ports from</source>
        <translation>Port mulai</translation>
    </message>
    <message>
        <source>Tokens a hex</source>
        <translation>Token per heks</translation>
    </message>
    <message>
        <source>Usual tribute</source>
        <translation>Ufti biasa</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Pangkalan</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Koloni</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Stesen</translation>
    </message>
    <message>
        <source>Nuclear Port</source>
        <translation>Nuclear Port</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>This universe adds the wormhole.</source>
        <translation>Alam semesta ini menambah lubang cacing.</translation>
    </message>
    <message>
        <source>This universe adds the large board, combat variants and more kinds of action.</source>
        <translation>Alam semesta ini menambah papan besar, varian pertempuran dan lebih banyak jenis tindakan.</translation>
    </message>
    <message>
        <source>This universe has movement, combat, follow-ups, income, tribute, ports and artifacts.</source>
        <translation>Alam semesta ini mempunyai pergerakan, pertempuran, serangan susulan, pendapatan, ufti, port dan artifak.</translation>
    </message>
    <message>
        <source>No source says what this universe adds. Keep a note of it under Adjust.</source>
        <translation>Tambahan dalam alam semesta ini tidak diketahui. Catat sendiri dalam Laras.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Bangsa</translation>
    </message>
    <message>
        <source>Combat variant</source>
        <translation>Varian tempur</translation>
    </message>
    <message>
        <source>Another, or none</source>
        <translation>Lain, atau tiada</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Rupa bumi</translation>
    </message>
    <message>
        <source>Attacker’s Momentum</source>
        <translation>Momentum Penyerang</translation>
    </message>
    <message>
        <source>Keep the map</source>
        <translation>Guna peta</translation>
    </message>
    <message>
        <source>Carry on the campaign</source>
        <translation>Teruskan kempen</translation>
    </message>
    <message>
        <source>The publisher describes two games. Tableside follows the one with army tokens and an action budget. For the one with heroes, set the actions to 0 and keep no map.</source>
        <translation>Penerbit menerangkan dua permainan. Tableside mengikut yang menggunakan token tentera dan elaun giliran. Untuk yang menggunakan wira, tetapkan tindakan kepada 0 dan jangan guna peta.</translation>
    </message>
    <message>
        <source>The actions, starting Nn and starting tokens are our placeholders, not the game’s values. Correct them from your box; they are remembered.</source>
        <translation>Tindakan, Nn awal dan token awal hanyalah nilai sementara, bukan nilai sebenar. Betulkan mengikut kotak anda; nilainya akan disimpan.</translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>Nota anda: %1</translation>
    </message>
    <message numerus="yes">
        <source>Shuffle %n tile(s) face down. Each player places a base, and the last to place plays first.</source>
        <translation>
            <numerusform>Kocok %n jubin menghadap ke bawah. Setiap pemain meletakkan pangkalan, dan yang terakhir meletakkannya mula dahulu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Note for Universe %1: %2</source>
        <translation>Nota untuk Alam Semesta %1: %2</translation>
    </message>
    <message>
        <source>Enrich</source>
        <translation>Perkaya</translation>
    </message>
    <message>
        <source>Use an artifact</source>
        <translation>Guna artifak</translation>
    </message>
    <message>
        <source>Loot a deposit</source>
        <translation>Jarah deposit</translation>
    </message>
    <message>
        <source>Another action</source>
        <translation>Tindakan lain</translation>
    </message>
    <message>
        <source>%1 ends the turn</source>
        <translation>%1 menamatkan giliran</translation>
    </message>
    <message>
        <source>Undefended, and within a rival’s reach: %1.</source>
        <translation>Tanpa pertahanan dan boleh dicapai lawan: %1.</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n action(s), and %1 has %2 left.</source>
        <translation>
            <numerusform>Perlu %n tindakan, tetapi baki %1 hanya %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tribute is settled</source>
        <translation>Ufti selesai</translation>
    </message>
    <message>
        <source>Take your actions.</source>
        <translation>Lakukan tindakan anda.</translation>
    </message>
    <message numerus="yes">
        <source>%n action(s) left.</source>
        <translation>
            <numerusform>Tinggal %n tindakan.</numerusform>
        </translation>
    </message>
    <message>
        <source>One action moves one token one hex. A rival’s segment means combat at once. Where your tokens end is your defence.</source>
        <translation>Satu tindakan menggerakkan satu token sejauh satu heks. Masuk segmen lawan, terus bertempur. Token anda bertahan di tempat ia berhenti.</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Tamatkan giliran</translation>
    </message>
    <message>
        <source>The wormhole is open: one action through the Alpha Core.</source>
        <translation>Lubang cacing terbuka: satu tindakan melalui Alpha Core.</translation>
    </message>
    <message>
        <source>1 action</source>
        <translation>1 tindakan</translation>
    </message>
    <message>
        <source>%1 hex</source>
        <translation>%1 heks</translation>
    </message>
    <message>
        <source>+5 Nn</source>
        <translation>+5 Nn</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Tindakan</translation>
    </message>
    <message>
        <source>What do you do, and what does it bring or cost?</source>
        <translation>Apa tindakan anda, dan berapa hasil atau kosnya?</translation>
    </message>
    <message>
        <source>move first in both move rounds</source>
        <translation>hantar dahulu dalam kedua-dua pusingan hantar</translation>
    </message>
    <message>
        <source>build first</source>
        <translation>bina dahulu</translation>
    </message>
    <message>
        <source>your dearest tile at half price</source>
        <translation>jubin termahal anda separuh harga</translation>
    </message>
    <message>
        <source>no use: engine is at its best</source>
        <translation>tiada guna: enjin sudah maksimum</translation>
    </message>
    <message>
        <source>turn a town into a new city</source>
        <translation>jadikan pekan bandar baharu</translation>
    </message>
    <message>
        <source>one new cube for any town</source>
        <translation>satu kiub baharu untuk mana-mana pekan</translation>
    </message>
    <message>
        <source>no use in this round</source>
        <translation>tiada guna pusingan ini</translation>
    </message>
    <message>
        <source>two new cubes for the display</source>
        <translation>dua kiub baharu untuk papan</translation>
    </message>
    <message>
        <source>next round’s first offer</source>
        <translation>tawaran pertama pusingan depan</translation>
    </message>
    <message>
        <source>one pass in the next auction</source>
        <translation>satu pas dalam lelongan depan</translation>
    </message>
    <message>
        <source>Each action is taken once a round, and %1 has %2.</source>
        <translation>Setiap tindakan hanya sekali sepusingan. %1 sudah memilih %2.</translation>
    </message>
    <message>
        <source>This map has no action %1.</source>
        <translation>Peta ini tiada tindakan %1.</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 memilih %2</translation>
    </message>
    <message>
        <source>Which action do you take?</source>
        <translation>Anda pilih tindakan yang mana?</translation>
    </message>
    <message>
        <source>Each action can be taken by one player a round.</source>
        <translation>Setiap tindakan hanya untuk seorang pemain dalam satu pusingan.</translation>
    </message>
    <message>
        <source>Take an action</source>
        <translation>Pilih tindakan</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Tunai</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Saham</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Enjin</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Ruas</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>Muflis</translation>
    </message>
    <message>
        <source>This round has no phase “%1”.</source>
        <translation>Pusingan ini tiada fasa “%1”.</translation>
    </message>
    <message>
        <source>Nobody has a turn in the phase “%1”.</source>
        <translation>Tiada sesiapa mendapat giliran dalam fasa “%1”.</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>Giliran siapa</translation>
    </message>
    <message>
        <source>New cities</source>
        <translation>Bandar baharu</translation>
    </message>
    <message>
        <source>Auction, place %1: all of the %2 bid</source>
        <translation>Lelongan, tempat %1: seluruh bidaan %2</translation>
    </message>
    <message>
        <source>Auction, place %1: half of the %2 bid</source>
        <translation>Lelongan, tempat %1: separuh bidaan %2</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 membayar %2</translation>
    </message>
    <message>
        <source>New order: %1.</source>
        <translation>Urutan baharu: %1.</translation>
    </message>
    <message>
        <source>%1 has already dropped out of this auction.</source>
        <translation>%1 sudah menarik diri daripada lelongan ini.</translation>
    </message>
    <message>
        <source>A bid must be within the player’s cash: %1 has %2 and bids %3.</source>
        <translation>Bidaan tidak boleh melebihi wang tunai: %1 ada %2 tetapi membida %3.</translation>
    </message>
    <message>
        <source>A bid must beat the highest so far: at least %1, not %2.</source>
        <translation>Bidaan mesti melebihi bidaan tertinggi: sekurang-kurangnya %1, bukan %2.</translation>
    </message>
    <message>
        <source>%1 bids %2</source>
        <translation>%1 membida %2</translation>
    </message>
    <message>
        <source>%1 drops out</source>
        <translation>%1 menarik diri</translation>
    </message>
    <message>
        <source>Turn Order allows one pass, and %1 has used it.</source>
        <translation>Urutan Giliran membenarkan satu pas, dan %1 sudah menggunakannya.</translation>
    </message>
    <message>
        <source>Only the player who took Turn Order last round may pass.</source>
        <translation>Hanya pemain yang memilih Urutan Giliran pada pusingan lalu boleh pas.</translation>
    </message>
    <message>
        <source>%1 passes and stays in</source>
        <translation>%1 pas dan kekal dalam lelongan</translation>
    </message>
    <message>
        <source>First place goes to the highest bid: %1 bid %2, and %3 bid %4.</source>
        <translation>Tempat pertama untuk bidaan tertinggi: %1 membida %2, dan %3 membida %4.</translation>
    </message>
    <message>
        <source>%1 wins the auction</source>
        <translation>%1 memenangi lelongan</translation>
    </message>
    <message>
        <source>First and second pay their last bid. Last place pays nothing. The others pay half, rounded up.</source>
        <translation>Tempat pertama dan kedua membayar bidaan terakhir mereka. Tempat terakhir tidak membayar. Yang lain membayar separuh, dibundarkan ke atas.</translation>
    </message>
    <message>
        <source>place %1, pays %2</source>
        <translation>tempat %1, bayar %2</translation>
    </message>
    <message>
        <source>Drop out</source>
        <translation>Tarik diri</translation>
    </message>
    <message>
        <source>Bid by bid</source>
        <translation>Satu demi satu</translation>
    </message>
    <message>
        <source>Open the bidding, or drop out?</source>
        <translation>Mula membida atau tarik diri?</translation>
    </message>
    <message>
        <source>Beat %1’s %2, or drop out?</source>
        <translation>%1 membida %2. Atasi atau tarik diri?</translation>
    </message>
    <message>
        <source>Still in after you: %1.</source>
        <translation>Masih membida selepas anda: %1.</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>Bida %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>stay in, once, with Turn Order</source>
        <translation>kekal, sekali, dengan Urutan Giliran</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bida</translation>
    </message>
    <message>
        <source>Last bids</source>
        <translation>Bidaan akhir</translation>
    </message>
    <message>
        <source>Auction result</source>
        <translation>Hasil lelongan</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>Urutan baharu</translation>
    </message>
    <message>
        <source>Tap the new order, first to last, and give the last bids.</source>
        <translation>Ketik urutan baharu dari pertama hingga terakhir, dan masukkan bidaan akhir.</translation>
    </message>
    <message>
        <source>With more than two owners, whoever laid the last tile picks two for the bonus.</source>
        <translation>Jika ada lebih daripada dua pemilik, pembina jubin terakhir memilih dua penerima bonus.</translation>
    </message>
    <message>
        <source>The transcontinental bonus has been paid already.</source>
        <translation>Bonus rentas benua sudah dibayar.</translation>
    </message>
    <message>
        <source>The direct link is built already.</source>
        <translation>Laluan terus sudah dibina.</translation>
    </message>
    <message>
        <source>New town tiles</source>
        <translation>Jubin pekan baharu</translation>
    </message>
    <message>
        <source>Only the player who took Urbanization may place a new city.</source>
        <translation>Hanya pemain yang memilih Pembandaran boleh meletakkan bandar baharu.</translation>
    </message>
    <message>
        <source>New city %1 is already on the map.</source>
        <translation>Bandar baharu %1 sudah ada di peta.</translation>
    </message>
    <message>
        <source>%1 builds no track</source>
        <translation>%1 tidak membina landasan</translation>
    </message>
    <message numerus="yes">
        <source>%1 builds %n tile(s) for %2</source>
        <translation>
            <numerusform>%1 membina %n jubin dengan kos %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 builds for %2</source>
        <translation>%1 membina dengan kos %2</translation>
    </message>
    <message>
        <source>%1 and places new city %2</source>
        <translation>%1 dan meletakkan bandar baharu %2</translation>
    </message>
    <message>
        <source>%1 and places a new city</source>
        <translation>%1 dan meletakkan bandar baharu</translation>
    </message>
    <message>
        <source>New city</source>
        <translation>Bandar baharu</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Jubin</translation>
    </message>
    <message>
        <source>leaves %1</source>
        <translation>baki %1</translation>
    </message>
    <message>
        <source>Build nothing</source>
        <translation>Tidak bina</translation>
    </message>
    <message numerus="yes">
        <source>%n plain tile(s) for %1</source>
        <translation>
            <numerusform>%n jubin dataran dengan kos %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may build %2 tiles this round, not %3.</source>
        <translation>%1 boleh membina %2 jubin pusingan ini, bukan %3.</translation>
    </message>
    <message>
        <source>Track is paid from cash: this costs %1, and %2 has %3.</source>
        <translation>Landasan dibayar tunai: kosnya %1, tetapi %2 hanya ada %3.</translation>
    </message>
    <message>
        <source>Built track</source>
        <translation>Landasan dibina</translation>
    </message>
    <message>
        <source>Tile by tile</source>
        <translation>Jubin demi jubin</translation>
    </message>
    <message>
        <source>Tap the tiles that you lay, up to %1.</source>
        <translation>Ketik jubin yang anda bina, maksimum %1.</translation>
    </message>
    <message>
        <source>Type the total</source>
        <translation>Taip jumlah</translation>
    </message>
    <message>
        <source>What does your track cost in all?</source>
        <translation>Berapa jumlah kos landasan anda?</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Jumlah kos</translation>
    </message>
    <message>
        <source>A new city, letter not noted</source>
        <translation>Bandar baharu, huruf tidak dicatat</translation>
    </message>
    <message>
        <source>Build, as a total</source>
        <translation>Bina, ikut jumlah</translation>
    </message>
    <message>
        <source>Build, tile by tile</source>
        <translation>Bina, jubin demi jubin</translation>
    </message>
    <message>
        <source>new city %1 (%2)</source>
        <translation>bandar baharu %1 (%2)</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>cerah %1</translation>
    </message>
    <message>
        <source>dark %1</source>
        <translation>gelap %1</translation>
    </message>
    <message>
        <source>This play does not track the goods display.</source>
        <translation>Sesi ini tidak menjejaki papan barangan.</translation>
    </message>
    <message>
        <source>The goods display is entered</source>
        <translation>Papan barangan dicatat</translation>
    </message>
    <message>
        <source>%1 has no such empty place.</source>
        <translation>Petak kosong itu tiada di %1.</translation>
    </message>
    <message>
        <source>Goods display</source>
        <translation>Papan barangan</translation>
    </message>
    <message>
        <source>Place a cube</source>
        <translation>Letak kiub</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Lajur</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Warna</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Dari atas</translation>
    </message>
    <message>
        <source>First empty</source>
        <translation>Kosong pertama</translation>
    </message>
    <message>
        <source>This map does not have the rule “%1”.</source>
        <translation>Peta ini tiada peraturan “%1”.</translation>
    </message>
    <message>
        <source>Only a town tile has a count of exits.</source>
        <translation>Hanya jubin pekan ada bilangan cabang.</translation>
    </message>
    <message>
        <source>Give the tiles or their total cost, not both.</source>
        <translation>Masukkan jubin atau jumlah kosnya, bukan kedua-duanya.</translation>
    </message>
    <message>
        <source>A delivery uses at least one link.</source>
        <translation>Penghantaran menggunakan sekurang-kurangnya satu laluan.</translation>
    </message>
    <message>
        <source>%1 pays to go first</source>
        <translation>%1 membayar untuk mula dahulu</translation>
    </message>
    <message>
        <source>%1 does not pay to go first</source>
        <translation>%1 tidak membayar untuk mula dahulu</translation>
    </message>
    <message>
        <source>Going first costs %1, and %2 has %3.</source>
        <translation>Kos mula dahulu ialah %1, tetapi %2 hanya ada %3.</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>Mula dahulu</translation>
    </message>
    <message>
        <source>Do you pay %1 to go first?</source>
        <translation>Mahu bayar %1 untuk mula dahulu?</translation>
    </message>
    <message>
        <source>If nobody pays, whoever was asked first goes first for free.</source>
        <translation>Jika tiada yang membayar, orang pertama yang ditanya mula dahulu secara percuma.</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Bayar</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>lebih %1</translation>
    </message>
    <message>
        <source>needs +%1 income</source>
        <translation>perlu +%1 pendapatan</translation>
    </message>
    <message>
        <source>Can spend %1 more and still meet expenses of %2.</source>
        <translation>Boleh belanja %1 lagi dan masih cukup untuk perbelanjaan %2.</translation>
    </message>
    <message>
        <source>Expenses are %1: deliver +%2 income to avoid a shortfall.</source>
        <translation>Perbelanjaan anda %1. Tambah %2 pendapatan lagi supaya wang cukup.</translation>
    </message>
    <message>
        <source>Expenses are %1: deliver +%2 income to avoid a shortfall, and +%3 to avoid bankruptcy.</source>
        <translation>Perbelanjaan anda %1. Tambah %2 pendapatan lagi supaya wang cukup, atau %3 supaya tidak muflis.</translation>
    </message>
    <message>
        <source>%1 short of expenses.</source>
        <translation>Kurang %1 untuk perbelanjaan.</translation>
    </message>
    <message>
        <source>Expenses of %1 are covered.</source>
        <translation>Wang cukup untuk perbelanjaan %1.</translation>
    </message>
    <message>
        <source>With the bid of %1 paid in full: %2</source>
        <translation>Jika bidaan %1 dibayar penuh: %2</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Pusingan %1 daripada %2</translation>
    </message>
    <message>
        <source>Age of Steam</source>
        <translation>Age of Steam</translation>
    </message>
    <message>
        <source>%1 +%2 if on the map</source>
        <translation>%1 +%2 jika ada di peta</translation>
    </message>
    <message>
        <source>Light: %1.</source>
        <translation>Cerah: %1.</translation>
    </message>
    <message>
        <source>Dark: %1.</source>
        <translation>Gelap: %1.</translation>
    </message>
    <message>
        <source>Goods growth</source>
        <translation>Tambah barangan</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice for each side, and tap them in.</source>
        <translation>
            <numerusform>Baling %n dadu untuk setiap bahagian, dan ketik hasilnya.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each die moves the top cube of its column to the city. An empty column gives nothing.</source>
        <translation>Setiap dadu memindahkan kiub teratas lajurnya ke bandar. Lajur kosong dilangkau.</translation>
    </message>
    <message>
        <source>Production first: %1 draws two cubes for empty places on the display.</source>
        <translation>Pengeluaran dahulu: %1 mencabut dua kiub untuk petak kosong di papan barangan.</translation>
    </message>
    <message>
        <source>Production first: %1 draws one cube, and may put it on any town.</source>
        <translation>Pengeluaran dahulu: %1 mencabut satu kiub, dan boleh meletakkannya di mana-mana pekan.</translation>
    </message>
    <message>
        <source>Done at the table</source>
        <translation>Selesai di meja</translation>
    </message>
    <message>
        <source>go on without the dice</source>
        <translation>teruskan tanpa dadu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Cerah</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Gelap</translation>
    </message>
    <message>
        <source>Its key must be a number from %1 to %2.</source>
        <translation>Kuncinya mestilah nombor dari %1 hingga %2.</translation>
    </message>
    <message>
        <source>It must give the rounds for an unbroken range of player counts.</source>
        <translation>Bilangan pusingan mesti diberi bagi julat bilangan pemain yang tidak terputus.</translation>
    </message>
    <message>
        <source>%1 players need at least as many actions.</source>
        <translation>%1 pemain memerlukan sekurang-kurangnya bilangan tindakan yang sama.</translation>
    </message>
    <message>
        <source>Its key must be one English word that a delivery does not use already.</source>
        <translation>Kuncinya mestilah satu perkataan Inggeris yang belum digunakan oleh penghantaran.</translation>
    </message>
    <message>
        <source>Pay to go first</source>
        <translation>Bayar untuk mula dahulu</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>Tiada tambahan</translation>
    </message>
    <message>
        <source>Transcontinental bonus</source>
        <translation>Bonus rentas benua</translation>
    </message>
    <message>
        <source>Cash breaks ties</source>
        <translation>Tunai pemutus seri</translation>
    </message>
    <message>
        <source>Half-price Engineer</source>
        <translation>Jurutera separuh harga</translation>
    </message>
    <message>
        <source>Printed costs</source>
        <translation>Kos tercetak</translation>
    </message>
    <message>
        <source>Direct link</source>
        <translation>Laluan terus</translation>
    </message>
    <message>
        <source>Income for towns</source>
        <translation>Pendapatan pekan</translation>
    </message>
    <message>
        <source>One-cube Production</source>
        <translation>Pengeluaran satu kiub</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>nama</translation>
    </message>
    <message>
        <source>Starting cash</source>
        <translation>Tunai awal</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Peraturan khas</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Persediaan</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Belum pasti</translation>
    </message>
    <message>
        <source>Reminder: %1</source>
        <translation>Peringatan: %1</translation>
    </message>
    <message>
        <source>Nobody’s</source>
        <translation>Tak bertuan</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Laluan</translation>
    </message>
    <message numerus="yes">
        <source>%n own link(s)</source>
        <translation>
            <numerusform>%n laluan sendiri</numerusform>
        </translation>
    </message>
    <message>
        <source>income %1 → %2</source>
        <translation>pendapatan %1 → %2</translation>
    </message>
    <message>
        <source>Raise the engine</source>
        <translation>Naikkan enjin</translation>
    </message>
    <message>
        <source>engine %1 → %2</source>
        <translation>enjin %1 → %2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Langkau</translation>
    </message>
    <message>
        <source>move nothing</source>
        <translation>tidak menghantar</translation>
    </message>
    <message>
        <source>A cube crosses at most as many links as the engine: %1 has engine %2, and this is %3.</source>
        <translation>Bilangan laluan tidak boleh melebihi tahap enjin: enjin %1 tahap %2, tetapi laluannya %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) in %1’s delivery</source>
        <translation>
            <numerusform>%n laluan dalam penghantaran %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes to the owner of a link that was used.</source>
        <translation>%1 diberi kepada pemilik laluan yang digunakan.</translation>
    </message>
    <message>
        <source>%1 +%2 (%3)</source>
        <translation>%1 +%2 (%3)</translation>
    </message>
    <message numerus="yes">
        <source>%1 delivers over %n link(s): %2</source>
        <translation>
            <numerusform>%1 menghantar melalui %n laluan: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>nobody is paid</source>
        <translation>tiada yang dibayar</translation>
    </message>
    <message>
        <source>The engine rises once in the two move rounds, and %1 has already raised it.</source>
        <translation>Enjin hanya boleh dinaik taraf sekali dalam dua pusingan hantar, dan %1 sudah melakukannya.</translation>
    </message>
    <message>
        <source>No engine goes past %1.</source>
        <translation>Enjin tidak boleh melebihi %1.</translation>
    </message>
    <message>
        <source>Raised instead of moving</source>
        <translation>Naik taraf, tidak menghantar</translation>
    </message>
    <message>
        <source>%1 raises the engine to %2</source>
        <translation>%1 menaik taraf enjin ke %2</translation>
    </message>
    <message>
        <source>%1 moves nothing</source>
        <translation>%1 tidak menghantar apa-apa</translation>
    </message>
    <message>
        <source>Move goods</source>
        <translation>Hantar barangan</translation>
    </message>
    <message>
        <source>Move %1 of 2: tap the owner of each link, up to %2.</source>
        <translation>Hantaran %1 daripada 2: ketik pemilik setiap laluan, maksimum %2.</translation>
    </message>
    <message>
        <source>A cube stops at the first city of its colour and visits no place twice. Each link pays its owner 1 income.</source>
        <translation>Kiub berhenti di bandar pertama yang sewarna dan tidak melalui tempat yang sama dua kali. Setiap laluan memberi pemiliknya 1 pendapatan.</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>Hantar</translation>
    </message>
    <message>
        <source>Skip a move</source>
        <translation>Langkau hantaran</translation>
    </message>
    <message>
        <source>Dropped out, place %1</source>
        <translation>Tarik diri, tempat %1</translation>
    </message>
    <message>
        <source>Track sections</source>
        <translation>Ruas landasan</translation>
    </message>
    <message>
        <source>Track, estimated from the tiles built</source>
        <translation>Landasan, dianggar daripada jubin yang dibina</translation>
    </message>
    <message>
        <source>How many track sections are in your completed links?</source>
        <translation>Ada berapa ruas landasan dalam laluan lengkap anda?</translation>
    </message>
    <message>
        <source>Count each of your sections, and each spoke of a town. Unfinished links and cash are worth nothing.</source>
        <translation>Kira setiap ruas anda, dan setiap cabang pekan. Laluan belum siap dan tunai tidak bernilai.</translation>
    </message>
    <message numerus="yes">
        <source>%n section(s)</source>
        <translation>
            <numerusform>%n ruas</numerusform>
        </translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>skor %1</translation>
    </message>
    <message>
        <source>Tied players share the win.</source>
        <translation>Pemain yang seri menang bersama.</translation>
    </message>
    <message>
        <source>A tie goes to the most cash, then the most track, then a die roll.</source>
        <translation>Jika seri, pemenang ditentukan ikut wang tunai, kemudian landasan, kemudian balingan dadu.</translation>
    </message>
    <message>
        <source>%1’s track is already counted.</source>
        <translation>Landasan %1 sudah dikira.</translation>
    </message>
    <message>
        <source>Track counted</source>
        <translation>Landasan dikira</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n section(s) and scores %2</source>
        <translation>
            <numerusform>%1 ada %n ruas dan mendapat %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Count track</source>
        <translation>Kira landasan</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <translation>%1 ke atas</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>digandakan</translation>
    </message>
    <message>
        <source>%1 is %2 short, and loses that much income.</source>
        <translation>Wang %1 kurang %2, jadi pendapatannya ditolak sebanyak itu.</translation>
    </message>
    <message numerus="yes">
        <source>Expenses: %n share(s), engine %1</source>
        <translation>
            <numerusform>Perbelanjaan: %n saham, enjin %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 short of expenses</source>
        <translation>Kurang %1 untuk perbelanjaan</translation>
    </message>
    <message>
        <source>Reduction at income %1, band %2</source>
        <translation>Potongan pada pendapatan %1, julat %2</translation>
    </message>
    <message>
        <source>Income, expenses and income reduction</source>
        <translation>Pendapatan, perbelanjaan dan potongan pendapatan</translation>
    </message>
    <message>
        <source>Expenses are $1 a share and $1 an engine level. What cash cannot pay comes off income, and income below 0 is bankruptcy.</source>
        <translation>Perbelanjaan: $1 sesaham dan $1 setiap tahap enjin. Jika tunai tidak cukup, bakinya ditolak daripada pendapatan. Pendapatan bawah 0 bererti muflis.</translation>
    </message>
    <message>
        <source>Expenses</source>
        <translation>Belanja</translation>
    </message>
    <message>
        <source>New cash</source>
        <translation>Tunai baharu</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurang</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Potongan</translation>
    </message>
    <message>
        <source>New income</source>
        <translation>Pendapatan kini</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Settle for everyone</source>
        <translation>Kira untuk semua</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Kira wang</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Peta</translation>
    </message>
    <message>
        <source>Track the goods display</source>
        <translation>Jejak papan barangan</translation>
    </message>
    <message numerus="yes">
        <source>%1 players play %n round(s).</source>
        <translation>
            <numerusform>%1 pemain bermain %n pusingan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player takes 20 track markers. Tableside keeps their %1, 2 shares, engine 1 and income 0.</source>
        <translation>Setiap pemain mengambil 20 penanda landasan. Tableside mencatat %1, 2 saham, enjin 1 dan pendapatan 0 mereka.</translation>
    </message>
    <message>
        <source>Leave the white cubes out of the bag.</source>
        <translation>Jangan masukkan kiub putih ke dalam beg.</translation>
    </message>
    <message>
        <source>Nobody may issue more than %1 shares in all: %2 has %3, and %4 more would make %5.</source>
        <translation>Jumlah saham yang diterbitkan tidak boleh melebihi %1: %2 ada %3, dan %4 lagi menjadikannya %5.</translation>
    </message>
    <message numerus="yes">
        <source>Issued %n share(s)</source>
        <translation>
            <numerusform>%n saham diterbitkan</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 issues no shares</source>
        <translation>%1 tidak menerbitkan saham</translation>
    </message>
    <message numerus="yes">
        <source>%1 issues %n share(s)</source>
        <translation>
            <numerusform>%1 menerbitkan %n saham</numerusform>
        </translation>
    </message>
    <message>
        <source>How many shares do you issue?</source>
        <translation>Anda mahu terbitkan berapa saham?</translation>
    </message>
    <message>
        <source>cash %1, upkeep %2</source>
        <translation>tunai %1, belanja %2</translation>
    </message>
    <message>
        <source>No shares</source>
        <translation>Tiada saham</translation>
    </message>
    <message numerus="yes">
        <source>%n share(s)</source>
        <translation>
            <numerusform>%n saham</numerusform>
        </translation>
    </message>
    <message>
        <source>Issue shares</source>
        <translation>Terbit saham</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Pemain pertama</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Lelongan</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Kira mata</translation>
    </message>
    <message>
        <source>First Move</source>
        <translation>Hantar Dahulu</translation>
    </message>
    <message>
        <source>First Build</source>
        <translation>Bina Dahulu</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Jurutera</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <translation>Lokomotif</translation>
    </message>
    <message>
        <source>Urbanization</source>
        <translation>Pembandaran</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Pengeluaran</translation>
    </message>
    <message>
        <source>Turn Order</source>
        <translation>Urutan Giliran</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>red</source>
        <translation>merah</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>biru</translation>
    </message>
    <message>
        <source>black</source>
        <translation>hitam</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>kuning</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>ungu</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Sungai</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Gunung</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>Paya</translation>
    </message>
    <message>
        <source>High mountain</source>
        <translation>Gunung tinggi</translation>
    </message>
    <message>
        <source>−$%1</source>
        <translation>−$%1</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>$%1</translation>
    </message>
    <message>
        <source>%1, coexisting</source>
        <translation>%1, seiring</translation>
    </message>
    <message>
        <source>%1, crossing</source>
        <translation>%1, bersilang</translation>
    </message>
    <message numerus="yes">
        <source>Town, %n exit(s)</source>
        <translation>
            <numerusform>Pekan, %n cabang</numerusform>
        </translation>
    </message>
    <message>
        <source>Simple to crossing</source>
        <translation>Tunggal ke silang</translation>
    </message>
    <message>
        <source>Replace in town</source>
        <translation>Ganti di pekan</translation>
    </message>
    <message>
        <source>Replace other</source>
        <translation>Ganti lain</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>Ubah arah</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Tercetak</translation>
    </message>
    <message>
        <source>The phase “%1” comes first.</source>
        <translation>Selesaikan fasa “%1” dahulu.</translation>
    </message>
    <message>
        <source>The phase “%1” is not over: it is %2’s turn.</source>
        <translation>Fasa “%1” belum tamat: sekarang giliran %2.</translation>
    </message>
    <message>
        <source>%1 is bankrupt and out of the game.</source>
        <translation>%1 muflis dan tersingkir daripada permainan.</translation>
    </message>
    <message>
        <source>An army holds at most %1 units.</source>
        <translation>Satu tentera terhad kepada %1 unit.</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>Unit baharu</translation>
    </message>
    <message>
        <source>a save from 2+ to 7+</source>
        <translation>save dari 2+ hingga 7+</translation>
    </message>
    <message>
        <source>the name of a unit in this army</source>
        <translation>nama unit dalam tentera ini</translation>
    </message>
    <message>
        <source>A unit needs at least one model.</source>
        <translation>Unit memerlukan sekurang-kurangnya satu model.</translation>
    </message>
    <message>
        <source>That line has only one model.</source>
        <translation>Baris itu hanya ada satu model.</translation>
    </message>
    <message>
        <source>This unit already has “%1”.</source>
        <translation>Unit ini sudah mempunyai “%1”.</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Keupayaan</translation>
    </message>
    <message>
        <source>“%1” is not %2.</source>
        <translation>“%1” bukan %2.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Nama tidak boleh kosong.</translation>
    </message>
    <message>
        <source>a name of at most %1 characters</source>
        <translation>nama tidak melebihi %1 aksara</translation>
    </message>
    <message>
        <source>a number from 1 to %1, or dice such as D3 or 2D6+1</source>
        <translation>nombor dari 1 hingga %1, atau dadu seperti D3 atau 2D6+1</translation>
    </message>
    <message>
        <source>a distance such as 12&quot;, or - for none</source>
        <translation>jarak seperti 12&quot;, atau - jika tiada</translation>
    </message>
    <message>
        <source>a roll from 2+ to %1+, or - for none</source>
        <translation>balingan dari 2+ hingga %1+, atau - jika tiada</translation>
    </message>
    <message>
        <source>an AP from 0 to -6</source>
        <translation>AP dari 0 hingga -6</translation>
    </message>
    <message>
        <source>The amount in “%1” is past the limit of %2.</source>
        <translation>Jumlah dalam “%1” melebihi had %2.</translation>
    </message>
    <message>
        <source>The target needs at least one group of models.</source>
        <translation>Sasaran memerlukan sekurang-kurangnya satu kumpulan model.</translation>
    </message>
    <message>
        <source>a number, or dice such as 2D6+1, from %1 to %2</source>
        <translation>nombor, atau dadu seperti 2D6+1, dari %1 hingga %2</translation>
    </message>
    <message>
        <source>Roll the %1 for Strength first, and give the result.</source>
        <translation>Baling %1 untuk Kekuatan dahulu, dan masukkan hasilnya.</translation>
    </message>
    <message>
        <source>a number such as 3+, since the weapon has no Torrent</source>
        <translation>nombor seperti 3+, kerana senjata ini tiada Torrent</translation>
    </message>
    <message>
        <source>The target has %1 models, and the limit is %2.</source>
        <translation>Sasaran mempunyai %1 model, dan hadnya %2.</translation>
    </message>
    <message>
        <source>The target has %1 wounds, and the limit is %2.</source>
        <translation>Sasaran mempunyai %1 luka, dan hadnya %2.</translation>
    </message>
    <message>
        <source>The weapons can make more than the limit of %1 attack dice.</source>
        <translation>Senjata ini boleh melebihi had %1 dadu serangan.</translation>
    </message>
    <message>
        <source>The unit is destroyed.</source>
        <translation>Unit itu musnah.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Kumpulan %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: remove %n model(s).</source>
        <translation>
            <numerusform>%1: keluarkan %n model.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: one model has %n wound(s) left.</source>
        <translation>
            <numerusform>%1: satu model berbaki %n luka.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wounds are lost.</source>
        <translation>Tiada luka hilang.</translation>
    </message>
    <message>
        <source>This attack is too large to work out exactly. Use fewer attacks, fewer different saves in 11th edition, or fewer different Devastating weapons.</source>
        <translation>Serangan ini terlalu besar untuk dikira dengan tepat. Kurangkan serangan, jenis save dalam edisi ke-11, atau jenis senjata Devastating.</translation>
    </message>
    <message>
        <source>%1: Devastating Wounds</source>
        <translation>%1: Devastating Wounds</translation>
    </message>
    <message>
        <source>Mortal wounds</source>
        <translation>Luka maut</translation>
    </message>
    <message>
        <source>Roll %1 for mortal wounds.</source>
        <translation>Baling %1 untuk luka maut.</translation>
    </message>
    <message>
        <source>Hazardous</source>
        <translation>Hazardous</translation>
    </message>
    <message>
        <source>Those dice cannot give that result.</source>
        <translation>Hasil itu mustahil dengan dadu tersebut.</translation>
    </message>
    <message>
        <source>Roll %1 for the number of attacks.</source>
        <translation>Baling %1 untuk bilangan serangan.</translation>
    </message>
    <message>
        <source>Roll %1 for the extra hits.</source>
        <translation>Baling %1 untuk kena tambahan.</translation>
    </message>
    <message numerus="yes">
        <source>%n more from Lethal Hits need no roll</source>
        <translation>
            <numerusform>%n lagi daripada Lethal Hits tidak perlu dibaling</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more may meet another save</source>
        <translation>
            <numerusform>%n lagi mungkin guna save lain</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll %1 for all the damage.</source>
        <translation>Baling %1 untuk semua kerosakan.</translation>
    </message>
    <message>
        <source>Roll %1 for Melta.</source>
        <translation>Baling %1 untuk Melta.</translation>
    </message>
    <message>
        <source>WS</source>
        <translation>WS</translation>
    </message>
    <message>
        <source>BS</source>
        <translation>BS</translation>
    </message>
    <message>
        <source>%1 to skill</source>
        <translation>%1 BS/WS</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Lindungan</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 untuk kena</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Heavy</translation>
    </message>
    <message>
        <source>Critical on %1</source>
        <translation>Kritikal pada %1</translation>
    </message>
    <message>
        <source>Indirect Fire</source>
        <translation>Indirect Fire</translation>
    </message>
    <message>
        <source>Unseen, so 1–%1 fail</source>
        <translation>Tidak kelihatan, jadi 1–%1 gagal</translation>
    </message>
    <message>
        <source>Overwatch</source>
        <translation>Overwatch</translation>
    </message>
    <message>
        <source>S%1 against T%2</source>
        <translation>S%1 lawan T%2</translation>
    </message>
    <message>
        <source>%1 to wound</source>
        <translation>%1 untuk luka</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Anti %1</source>
        <translation>Anti %1</translation>
    </message>
    <message>
        <source>Torrent: every attack hits</source>
        <translation>Torrent: semua serangan kena</translation>
    </message>
    <message>
        <source>Sv %1 against AP %2: %3</source>
        <translation>Sv %1 lawan AP %2: %3</translation>
    </message>
    <message>
        <source>Re-roll 1s.</source>
        <translation>Baling semula dadu 1.</translation>
    </message>
    <message>
        <source>Re-roll failures.</source>
        <translation>Baling semula yang gagal.</translation>
    </message>
    <message>
        <source>Re-roll all below %1.</source>
        <translation>Baling semula semua di bawah %1.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice.</source>
        <translation>
            <numerusform>Baling %n dadu.</numerusform>
        </translation>
    </message>
    <message>
        <source>How many of them show %1?</source>
        <translation>Berapa dadu yang dapat %1?</translation>
    </message>
    <message>
        <source>How many failed?</source>
        <translation>Berapa yang gagal?</translation>
    </message>
    <message>
        <source>What do the dice add up to?</source>
        <translation>Berapa jumlah dadu?</translation>
    </message>
    <message>
        <source>Each %1 adds a hit.</source>
        <translation>Setiap %1 dikira satu kena tambahan.</translation>
    </message>
    <message>
        <source>Each %1 adds %2 hits.</source>
        <translation>Setiap %1 dikira %2 kena tambahan.</translation>
    </message>
    <message>
        <source>Each %1 wounds at once.</source>
        <translation>Setiap %1 terus melukakan.</translation>
    </message>
    <message>
        <source>Hit on %1.</source>
        <translation>Kena pada %1.</translation>
    </message>
    <message>
        <source>How many dice hit?</source>
        <translation>Berapa dadu yang kena?</translation>
    </message>
    <message>
        <source>Wound on %1.</source>
        <translation>Luka pada %1.</translation>
    </message>
    <message>
        <source>How many dice wound?</source>
        <translation>Berapa dadu yang melukakan?</translation>
    </message>
    <message>
        <source>Each %1 allows no save.</source>
        <translation>Tiada save untuk setiap %1.</translation>
    </message>
    <message numerus="yes">
        <source>Defender: roll %n dice to save. They apply from the lowest up.</source>
        <translation>
            <numerusform>Pembela: baling %n dadu save. Dadu dikira dari yang terendah.</numerusform>
        </translation>
    </message>
    <message>
        <source>How many show %1?</source>
        <translation>Berapa yang dapat %1?</translation>
    </message>
    <message>
        <source>Roll %1 for one attack’s damage.</source>
        <translation>Baling %1 untuk kerosakan satu serangan.</translation>
    </message>
    <message>
        <source>Re-roll below %1.</source>
        <translation>Baling semula jika bawah %1.</translation>
    </message>
    <message numerus="yes">
        <source>Hazardous: %n bearer(s) destroyed. A Character, Monster or Vehicle takes 3 mortal wounds instead.</source>
        <translation>
            <numerusform>Hazardous: %n pembawa musnah. Character, Monster atau Vehicle menerima 3 luka maut sebagai ganti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous: 3 mortal wounds on a bearer, %n time(s).</source>
        <translation>
            <numerusform>Hazardous: 3 luka maut pada pembawa, %n kali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous: the attacker takes %n mortal wound(s), or %1 if all are Monsters or Vehicles.</source>
        <translation>
            <numerusform>Hazardous: penyerang menerima %n luka maut, atau %1 jika semuanya Monster atau Vehicle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Baling semula</translation>
    </message>
    <message>
        <source>%1″, needs %2</source>
        <translation>%1″, perlu %2</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Serbu</translation>
    </message>
    <message>
        <source>Gap up to</source>
        <translation>Jarak hingga</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Mara</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Inci</translation>
    </message>
    <message>
        <source>Battle-shock passed</source>
        <translation>Lulus Battle-shock</translation>
    </message>
    <message>
        <source>Hazardous, all safe</source>
        <translation>Hazardous, semua selamat</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Ujian</translation>
    </message>
    <message>
        <source>CP</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Primer</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Sekunder</translation>
    </message>
    <message>
        <source>Wounds left</source>
        <translation>Baki luka</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Sasaran</translation>
    </message>
    <message>
        <source>A unit’s mark</source>
        <translation>Tanda unit</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Aktif</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Tanda</translation>
    </message>
    <message>
        <source>Lose or regain wounds</source>
        <translation>Tolak atau pulihkan luka</translation>
    </message>
    <message>
        <source>Models crossing enemies</source>
        <translation>Model merentasi musuh</translation>
    </message>
    <message>
        <source>A unit is done</source>
        <translation>Unit selesai</translation>
    </message>
    <message>
        <source>It gets there</source>
        <translation>Berjaya sampai</translation>
    </message>
    <message>
        <source>Engagement</source>
        <translation>Pertarungan</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>Bertarung</translation>
    </message>
    <message>
        <source>Battle-shock</source>
        <translation>Battle-shock</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Lulus</translation>
    </message>
    <message>
        <source>An owed roll</source>
        <translation>Balingan tertunggak</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>Deadly Demise</source>
        <translation>Deadly Demise</translation>
    </message>
    <message>
        <source>Models on a marker</source>
        <translation>Model pada penanda</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Embark</source>
        <translation>Naik</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Pengangkut</translation>
    </message>
    <message>
        <source>Attach a leader</source>
        <translation>Gabungkan ketua</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Menyertai</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Simpanan</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>Dalam simpanan</translation>
    </message>
    <message>
        <source>End the phase</source>
        <translation>Tamatkan fasa</translation>
    </message>
    <message>
        <source>Hold a marker</source>
        <translation>Kuasai penanda</translation>
    </message>
    <message>
        <source>Use a stratagem</source>
        <translation>Guna stratagem</translation>
    </message>
    <message>
        <source>Stratagem</source>
        <translation>Stratagem</translation>
    </message>
    <message>
        <source>Add a stratagem</source>
        <translation>Tambah stratagem</translation>
    </message>
    <message>
        <source>Any phase</source>
        <translation>Semua fasa</translation>
    </message>
    <message>
        <source>Gain an extra CP</source>
        <translation>Dapat CP tambahan</translation>
    </message>
    <message>
        <source>Pin a reminder</source>
        <translation>Semat peringatan</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Peringatan</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Jam</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Berhenti</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Giliran pertama</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Mengalah</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 left to use, not %4.</source>
        <translation>%1 hanya ada %2 %3 lagi, bukan %4.</translation>
    </message>
    <message numerus="yes">
        <source>The Firing Deck has room for %n weapon(s).</source>
        <translation>
            <numerusform>Firing Deck hanya muat %n senjata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails %n Hazardous test(s).</source>
        <translation>
            <numerusform>%1 gagal %n ujian Hazardous.</numerusform>
        </translation>
    </message>
    <message>
        <source>An attack needs two living units of different armies.</source>
        <translation>Serangan memerlukan dua unit yang masih hidup daripada tentera berlainan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 fights %2: %n wound(s), %3 slain</source>
        <translation>
            <numerusform>%1 melawan %2: %n luka, %3 terbunuh</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shoots %2: %n wound(s), %3 slain</source>
        <translation>
            <numerusform>%1 menembak %2: %n luka, %3 terbunuh</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is done</source>
        <translation>%1 selesai</translation>
    </message>
    <message>
        <source>Further wounds</source>
        <translation>Luka tambahan</translation>
    </message>
    <message>
        <source>Hazardous failed</source>
        <translation>Hazardous gagal</translation>
    </message>
    <message>
        <source>No unit is left to fight.</source>
        <translation>Tiada lagi unit untuk bertarung.</translation>
    </message>
    <message>
        <source>No unit is left to shoot.</source>
        <translation>Tiada lagi unit untuk menembak.</translation>
    </message>
    <message>
        <source>Declare every weapon’s target first. A Lone Operative can be shot only from within 12″.</source>
        <translation>Isytiharkan sasaran setiap senjata dahulu. Lone Operative hanya boleh ditembak dari dalam jarak 12″.</translation>
    </message>
    <message>
        <source>All units pile in, then all fight, then all consolidate.</source>
        <translation>Semua unit merapat, kemudian semua bertarung, kemudian semua mengukuhkan kedudukan.</translation>
    </message>
    <message>
        <source>Pile in 3″, attack, then consolidate 3″.</source>
        <translation>Rapat 3″, serang, kemudian kukuhkan kedudukan 3″.</translation>
    </message>
    <message>
        <source>Play the phase at the table.</source>
        <translation>Mainkan fasa ini di meja.</translation>
    </message>
    <message>
        <source>Pick a unit to shoot, then its target.</source>
        <translation>Pilih unit untuk menembak, kemudian sasarannya.</translation>
    </message>
    <message>
        <source>Fights First: pick a unit, then its target.</source>
        <translation>Fights First: pilih unit, kemudian sasarannya.</translation>
    </message>
    <message>
        <source>Pick a unit to fight, then its target.</source>
        <translation>Pilih unit untuk bertarung, kemudian sasarannya.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Atur</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Perintah</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Gerakan</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tembakan</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Tarung</translation>
    </message>
    <message>
        <source>Stationary</source>
        <translation>Pegun</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bergerak</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Mara</translation>
    </message>
    <message>
        <source>Fell back</source>
        <translation>Berundur</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Menembak</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Menyerbu</translation>
    </message>
    <message>
        <source>Fought</source>
        <translation>Telah tarung</translation>
    </message>
    <message>
        <source>Battle-shocked</source>
        <translation>Kena Battle-shock</translation>
    </message>
    <message>
        <source>No unit in this battle is called “%1”.</source>
        <translation>Tiada unit bernama “%1” dalam pertempuran ini.</translation>
    </message>
    <message>
        <source>%1 is not on the table.</source>
        <translation>%1 tiada di meja.</translation>
    </message>
    <message>
        <source>An engaged unit cannot charge.</source>
        <translation>Unit yang sedang bertarung tidak boleh menyerbu.</translation>
    </message>
    <message>
        <source>A unit that Advanced or Fell Back cannot charge.</source>
        <translation>Unit yang telah Mara atau Berundur tidak boleh menyerbu.</translation>
    </message>
    <message>
        <source>An Aircraft cannot charge.</source>
        <translation>Aircraft tidak boleh menyerbu.</translation>
    </message>
    <message>
        <source>%1″: %2+ (%3)</source>
        <translation>%1″: %2+ (%3)</translation>
    </message>
    <message>
        <source>The roll for a gap up to %1</source>
        <translation>Balingan untuk jarak hingga %1</translation>
    </message>
    <message>
        <source>%1 and %2 are in the same army.</source>
        <translation>%1 dan %2 dalam tentera yang sama.</translation>
    </message>
    <message>
        <source>%1 charges %2</source>
        <translation>%1 menyerbu %2</translation>
    </message>
    <message>
        <source>%1 fails to charge %2</source>
        <translation>%1 gagal menyerbu %2</translation>
    </message>
    <message>
        <source>%1 is engaged with %2</source>
        <translation>%1 sedang bertarung dengan %2</translation>
    </message>
    <message>
        <source>%1 is clear of %2</source>
        <translation>%1 terlepas daripada %2</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unit</translation>
    </message>
    <message>
        <source>Roll 2D6 for a unit, then pick a target within the roll.</source>
        <translation>Baling 2D6 untuk satu unit, kemudian pilih sasaran dalam jarak balingan.</translation>
    </message>
    <message>
        <source>Pick a unit and a target within 12″, then roll 2D6.</source>
        <translation>Pilih unit dan sasaran dalam jarak 12″, kemudian baling 2D6.</translation>
    </message>
    <message>
        <source>The clock runs for %1</source>
        <translation>Jam berjalan untuk %1</translation>
    </message>
    <message>
        <source>The clock stops</source>
        <translation>Jam berhenti</translation>
    </message>
    <message>
        <source>At most half the units start in reserve: this is %1 of %2.</source>
        <translation>Paling banyak separuh unit bermula dalam simpanan: ini %1 daripada %2.</translation>
    </message>
    <message>
        <source>At most half the points start in reserve: this is %1 of %2.</source>
        <translation>Paling banyak separuh mata bermula dalam simpanan: ini %1 daripada %2.</translation>
    </message>
    <message>
        <source>A leader joins another unit of its own army, before the battle.</source>
        <translation>Ketua menyertai unit lain dalam tenteranya sendiri, sebelum pertempuran.</translation>
    </message>
    <message>
        <source>%1 is not a Leader.</source>
        <translation>%1 bukan Leader.</translation>
    </message>
    <message>
        <source>%1 can take no more leaders.</source>
        <translation>%1 tidak boleh menerima ketua lagi.</translation>
    </message>
    <message>
        <source>%1 joins %2</source>
        <translation>%1 menyertai %2</translation>
    </message>
    <message>
        <source>%1 waits in reserve</source>
        <translation>%1 menunggu dalam simpanan</translation>
    </message>
    <message>
        <source>%1 starts on the table</source>
        <translation>%1 bermula di meja</translation>
    </message>
    <message>
        <source>The battle has begun.</source>
        <translation>Pertempuran sudah bermula.</translation>
    </message>
    <message>
        <source>%1 takes the first turn</source>
        <translation>%1 mengambil giliran pertama</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Atur tentera</translation>
    </message>
    <message>
        <source>Who won the roll-off?</source>
        <translation>Siapa menang adu dadu?</translation>
    </message>
    <message>
        <source>Set up leaders, reserves and transports. Then: who goes first?</source>
        <translation>Sediakan ketua, simpanan dan pengangkut. Kemudian: siapa mula dahulu?</translation>
    </message>
    <message>
        <source>Infiltrators deploy over %1″ from enemies and their zone. Scouts move before the first turn.</source>
        <translation>Infiltrators diatur lebih %1″ dari musuh dan zon musuh. Scouts bergerak sebelum giliran pertama.</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 mula dahulu</translation>
    </message>
    <message>
        <source>%1: %2+ on 2D6, %3</source>
        <translation>%1: %2+ pada 2D6, %3</translation>
    </message>
    <message>
        <source>%1: its Ld on 2D6</source>
        <translation>%1: nilai Ld pada 2D6</translation>
    </message>
    <message>
        <source>Battle-shock test. %1</source>
        <translation>Ujian Battle-shock. %1</translation>
    </message>
    <message>
        <source>A shocked unit has OC 0, takes no stratagems, and risks every model if it falls back.</source>
        <translation>Unit yang kena Battle-shock menjadi OC 0, tidak boleh guna stratagem, dan semua modelnya berisiko jika berundur.</translation>
    </message>
    <message>
        <source>1 CP: it passes</source>
        <translation>1 CP: lulus</translation>
    </message>
    <message>
        <source>Still to test: %1.</source>
        <translation>Belum diuji: %1.</translation>
    </message>
    <message>
        <source>No 6</source>
        <translation>Tiada 6</translation>
    </message>
    <message numerus="yes">
        <source>Desperate Escape for %1: roll %n dice. How many show 1 or 2?</source>
        <translation>
            <numerusform>Desperate Escape untuk %1: baling %n dadu. Berapa yang dapat 1 atau 2?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bails out within 6″: roll %n dice. How many show 1 or 2?</source>
        <translation>
            <numerusform>%1 turun cemas dalam jarak 6″: baling %n dadu. Berapa yang dapat 1 atau 2?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bails out: roll %n dice. How many show 1, or 1 to 3 if there is no room within 3″?</source>
        <translation>
            <numerusform>%1 turun cemas: baling %n dadu. Berapa yang dapat 1 (1 hingga 3 jika tiada ruang dalam jarak 3″)?</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passes its Battle-shock test</source>
        <translation>%1 lulus ujian Battle-shock</translation>
    </message>
    <message>
        <source>%1 is Battle-shocked</source>
        <translation>%1 kena Battle-shock</translation>
    </message>
    <message>
        <source>%1 owes no roll.</source>
        <translation>%1 tiada balingan tertunggak.</translation>
    </message>
    <message numerus="yes">
        <source>%1 fails %2 of %n dice</source>
        <translation>
            <numerusform>%1 gagal %2 daripada %n dadu</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hurts nobody as it dies</source>
        <translation>%1 musnah tanpa mencederakan sesiapa</translation>
    </message>
    <message>
        <source>%1 explodes</source>
        <translation>%1 meletup</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Baling</translation>
    </message>
    <message>
        <source>After an Advance only Assault weapons shoot.</source>
        <translation>Selepas Mara, hanya senjata Assault boleh menembak.</translation>
    </message>
    <message>
        <source>An engaged unit shoots only Pistols.</source>
        <translation>Unit yang sedang bertarung hanya boleh menembak dengan Pistol.</translation>
    </message>
    <message>
        <source>Blast cannot target a unit that is engaged with your army.</source>
        <translation>Blast tidak boleh menyasarkan unit yang sedang bertarung dengan tentera anda.</translation>
    </message>
    <message>
        <source>One Shot: it has been fired.</source>
        <translation>One Shot: sudah ditembak.</translation>
    </message>
    <message>
        <source>%1 has already shot.</source>
        <translation>%1 sudah menembak.</translation>
    </message>
    <message>
        <source>A unit that Fell Back cannot shoot.</source>
        <translation>Unit yang telah Berundur tidak boleh menembak.</translation>
    </message>
    <message>
        <source>%1 has no ranged weapon.</source>
        <translation>%1 tiada senjata jarak jauh.</translation>
    </message>
    <message>
        <source>%1 has already fought.</source>
        <translation>%1 sudah bertarung.</translation>
    </message>
    <message>
        <source>%1 is not engaged, and did not charge.</source>
        <translation>%1 tidak sedang bertarung, dan tidak menyerbu.</translation>
    </message>
    <message>
        <source>Units with Fights First go before %1.</source>
        <translation>Unit dengan Fights First bertindak sebelum %1.</translation>
    </message>
    <message>
        <source>It is %1’s pick.</source>
        <translation>Giliran %1 memilih.</translation>
    </message>
    <message>
        <source>Pistols shoot only at a unit that their own is engaged with.</source>
        <translation>Pistol hanya boleh menembak unit yang sedang bertarung dengan unitnya.</translation>
    </message>
    <message>
        <source>%1 is engaged, so it cannot be shot.</source>
        <translation>%1 sedang bertarung, jadi tidak boleh ditembak.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1 musnah.</translation>
    </message>
    <message>
        <source>%1 has lost no wounds.</source>
        <translation>%1 belum hilang luka.</translation>
    </message>
    <message>
        <source>%1 has no such wound to lose.</source>
        <translation>Baki luka %1 tidak mencukupi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n wound(s)</source>
        <translation>
            <numerusform>%1 hilang %n luka</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n wound(s)</source>
        <translation>
            <numerusform>%1 pulih %n luka</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not in reserve.</source>
        <translation>%1 bukan pasukan simpanan.</translation>
    </message>
    <message>
        <source>These reserves arrive from round 2.</source>
        <translation>Pasukan simpanan ini tiba mulai pusingan 2.</translation>
    </message>
    <message>
        <source>%1 is not in a transport on the table.</source>
        <translation>%1 tidak berada dalam pengangkut di meja.</translation>
    </message>
    <message>
        <source>%1 did not begin the phase inside.</source>
        <translation>%1 tidak berada di dalamnya pada awal fasa.</translation>
    </message>
    <message>
        <source>Nobody leaves a transport that Advanced or Fell Back.</source>
        <translation>Unit tidak boleh turun dari pengangkut yang telah Mara atau Berundur.</translation>
    </message>
    <message>
        <source>Stay still</source>
        <translation>Kekal pegun</translation>
    </message>
    <message>
        <source>Normal move</source>
        <translation>Gerak biasa</translation>
    </message>
    <message>
        <source>Fall Back</source>
        <translation>Berundur</translation>
    </message>
    <message>
        <source>Arrive</source>
        <translation>Tiba</translation>
    </message>
    <message>
        <source>Disembark</source>
        <translation>Turun</translation>
    </message>
    <message>
        <source>%1 has had its move.</source>
        <translation>%1 sudah bergerak.</translation>
    </message>
    <message>
        <source>A unit that disembarked is never stationary.</source>
        <translation>Unit yang telah turun tidak dikira pegun.</translation>
    </message>
    <message>
        <source>An engaged unit can only stay or Fall Back.</source>
        <translation>Unit yang sedang bertarung hanya boleh kekal atau Berundur.</translation>
    </message>
    <message>
        <source>Only an engaged unit Falls Back.</source>
        <translation>Hanya unit yang sedang bertarung boleh Berundur.</translation>
    </message>
    <message>
        <source>%1″</source>
        <translation>%1″</translation>
    </message>
    <message>
        <source>Heavy applies</source>
        <translation>Heavy terpakai</translation>
    </message>
    <message>
        <source>%1 + D6; Assault only, no charge</source>
        <translation>%1 + D6; Assault sahaja, tanpa serbuan</translation>
    </message>
    <message>
        <source>%1; no shooting or charge</source>
        <translation>%1; tanpa tembakan atau serbuan</translation>
    </message>
    <message>
        <source>anywhere over %1″ from enemies</source>
        <translation>di mana-mana lebih %1″ dari musuh</translation>
    </message>
    <message>
        <source>within 6″ of an edge, over %1″ from enemies</source>
        <translation>dalam 6″ dari tepi, lebih %1″ dari musuh</translation>
    </message>
    <message>
        <source>within 3″; no move or charge</source>
        <translation>dalam 3″; tanpa gerakan atau serbuan</translation>
    </message>
    <message>
        <source>within 3″, then acts freely</source>
        <translation>dalam 3″, kemudian bebas bertindak</translation>
    </message>
    <message>
        <source>Coherency: each model within 2″ of another, and %1″ of all.</source>
        <translation>Kepaduan: setiap model dalam 2″ dari satu model lain, dan %1″ dari semua.</translation>
    </message>
    <message>
        <source>Coherency: each model within 2″ of two others.</source>
        <translation>Kepaduan: setiap model dalam 2″ dari dua model lain.</translation>
    </message>
    <message>
        <source>Coherency: each model within 2″ of another.</source>
        <translation>Kepaduan: setiap model dalam 2″ dari satu model lain.</translation>
    </message>
    <message>
        <source>%1 is not a Transport.</source>
        <translation>%1 bukan Transport.</translation>
    </message>
    <message>
        <source>%1 holds %2 models, and this would make %3.</source>
        <translation>%1 hanya muat %2 model, bukan %3.</translation>
    </message>
    <message>
        <source>%1 has only just been set up, so it cannot embark.</source>
        <translation>%1 baru sahaja diletakkan, jadi tidak boleh naik.</translation>
    </message>
    <message>
        <source>A unit embarks at the end of a move.</source>
        <translation>Unit menaiki pengangkut pada akhir gerakan.</translation>
    </message>
    <message>
        <source>%1 cannot ride in %2.</source>
        <translation>%1 tidak boleh menaiki %2.</translation>
    </message>
    <message>
        <source>%1 embarks in %2</source>
        <translation>%1 menaiki %2</translation>
    </message>
    <message>
        <source>Mark the units that stay still, Advance or Fall Back.</source>
        <translation>Tandakan unit yang kekal pegun, Mara atau Berundur.</translation>
    </message>
    <message>
        <source>A unit left unmarked counts as having made a Normal move. Moves end over %1″ from enemies.</source>
        <translation>Unit yang tidak ditanda dikira membuat Gerak biasa. Gerakan berakhir lebih %1″ dari musuh.</translation>
    </message>
    <message>
        <source>The rest stay still</source>
        <translation>Yang lain kekal pegun</translation>
    </message>
    <message>
        <source>Last chance to arrive: %1.</source>
        <translation>Peluang terakhir untuk tiba: %1.</translation>
    </message>
    <message>
        <source>In reserve: %1.</source>
        <translation>Dalam simpanan: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n model(s) on marker %2</source>
        <translation>
            <numerusform>%1 ada %n model pada penanda %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leaves marker %2</source>
        <translation>%1 meninggalkan penanda %2</translation>
    </message>
    <message>
        <source>%1 holds marker %2</source>
        <translation>%1 menguasai penanda %2</translation>
    </message>
    <message>
        <source>Nobody holds marker %1</source>
        <translation>Tiada sesiapa menguasai penanda %1</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Penanda</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objektif</translation>
    </message>
    <message>
        <source>Are the markers right? Tap one to take it or give it up.</source>
        <translation>Penanda sudah betul? Ketik satu untuk mengambil atau melepaskannya.</translation>
    </message>
    <message>
        <source>The higher sum of OC holds a marker. One that you take here stays yours until the enemy’s sum is higher.</source>
        <translation>Pihak dengan jumlah OC lebih tinggi menguasai penanda. Penanda yang diambil di sini kekal milik anda hingga OC musuh lebih tinggi.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Penanda %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>tiada sesiapa</translation>
    </message>
    <message>
        <source>Reminder for the phase “%1”: %2</source>
        <translation>Peringatan untuk fasa “%1”: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Remember: %1.</source>
        <translation>Ingat: %1.</translation>
    </message>
    <message>
        <source>Fixed card 1</source>
        <translation>Kad Tetap 1</translation>
    </message>
    <message>
        <source>Fixed card 2</source>
        <translation>Kad Tetap 2</translation>
    </message>
    <message>
        <source>Painted army</source>
        <translation>Tentera bercat</translation>
    </message>
    <message>
        <source>%1 VP over the cap are lost.</source>
        <translation>%1 VP melebihi had dan tidak dikira.</translation>
    </message>
    <message numerus="yes">
        <source>%n marker(s) held</source>
        <translation>
            <numerusform>%n penanda dikuasai</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2 VP.</source>
        <translation>%1 mendapat %2 VP.</translation>
    </message>
    <message>
        <source>%1 scores %2 VP (%3)</source>
        <translation>%1 mendapat %2 VP (%3)</translation>
    </message>
    <message>
        <source>%1 concedes</source>
        <translation>%1 mengaku kalah</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Untuk</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>VP</translation>
    </message>
    <message>
        <source>Who scores, and how much?</source>
        <translation>Siapa dapat mata, dan berapa?</translation>
    </message>
    <message>
        <source>Points past a cap are cut off. Discarding unscored Tactical cards at the end of your turn gives an extra CP.</source>
        <translation>Mata yang melebihi had tidak dikira. Buang kad Taktikal yang belum memberi mata pada akhir giliran anda untuk dapat 1 CP tambahan.</translation>
    </message>
    <message>
        <source>Equal scores are a draw.</source>
        <translation>Skor yang sama dikira seri.</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Tentera</translation>
    </message>
    <message>
        <source>Conceded</source>
        <translation>Mengalah</translation>
    </message>
    <message>
        <source>Wiped out</source>
        <translation>Dihapuskan</translation>
    </message>
    <message>
        <source>Primary a round</source>
        <translation>Primer sepusingan</translation>
    </message>
    <message>
        <source>Secondary a round</source>
        <translation>Sekunder sepusingan</translation>
    </message>
    <message>
        <source>A Fixed card</source>
        <translation>Satu kad Tetap</translation>
    </message>
    <message>
        <source>Only War</source>
        <translation>Only War</translation>
    </message>
    <message>
        <source>Take and Hold</source>
        <translation>Take and Hold</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Penanda</translation>
    </message>
    <message>
        <source>Clock, each</source>
        <translation>Jam, seorang</translation>
    </message>
    <message>
        <source>45 min</source>
        <translation>45 min</translation>
    </message>
    <message>
        <source>60 min</source>
        <translation>60 min</translation>
    </message>
    <message>
        <source>90 min</source>
        <translation>90 min</translation>
    </message>
    <message>
        <source>120 min</source>
        <translation>120 min</translation>
    </message>
    <message>
        <source>Units off the table test</source>
        <translation>Unit di luar meja diuji</translation>
    </message>
    <message>
        <source>Other caps (0: none)</source>
        <translation>Had lain (0: tiada)</translation>
    </message>
    <message numerus="yes">
        <source>Set out the terrain and %n objective marker(s).</source>
        <translation>
            <numerusform>Susun rupa bumi dan %n penanda objektif.</numerusform>
        </translation>
    </message>
    <message>
        <source>Attach leaders, and say which units start in reserve or in a transport.</source>
        <translation>Gabungkan ketua, dan nyatakan unit yang bermula dalam simpanan atau pengangkut.</translation>
    </message>
    <message>
        <source>Deploy, then roll off for the first turn.</source>
        <translation>Atur tentera, kemudian adu dadu untuk giliran pertama.</translation>
    </message>
    <message>
        <source>Choose Fixed or Tactical secondary missions.</source>
        <translation>Pilih misi sekunder Tetap atau Taktikal.</translation>
    </message>
    <message>
        <source>%1 has no stratagem “%2”.</source>
        <translation>%1 tiada stratagem “%2”.</translation>
    </message>
    <message>
        <source>%1 is not for this moment: %2.</source>
        <translation>%1 tidak boleh digunakan sekarang: %2.</translation>
    </message>
    <message>
        <source>Fire Overwatch</source>
        <translation>Fire Overwatch</translation>
    </message>
    <message>
        <source>end of enemy Movement; shoot within 24″, hitting on 6s</source>
        <translation>akhir Gerakan musuh; tembak dalam 24″, kena pada 6</translation>
    </message>
    <message>
        <source>Explosives</source>
        <translation>Explosives</translation>
    </message>
    <message>
        <source>your Shooting, within 8″; 6 dice, each 4+ a mortal wound</source>
        <translation>Tembakan anda, dalam 8″; 6 dadu, setiap 4+ satu luka maut</translation>
    </message>
    <message>
        <source>Crushing Impact</source>
        <translation>Crushing Impact</translation>
    </message>
    <message>
        <source>after your charge; T dice, each 5+ a mortal wound up to 6, each 1 hurts you</source>
        <translation>selepas serbuan anda; T dadu, setiap 5+ satu luka maut hingga 6, setiap 1 melukakan anda</translation>
    </message>
    <message>
        <source>Heroic Intervention</source>
        <translation>Heroic Intervention</translation>
    </message>
    <message>
        <source>enemy Movement or Charge; shoot within 24″, hitting on 6s</source>
        <translation>fasa Gerakan atau Serbuan musuh; tembak dalam 24″, kena pada 6</translation>
    </message>
    <message>
        <source>Grenade</source>
        <translation>Grenade</translation>
    </message>
    <message>
        <source>Go to Ground</source>
        <translation>Go to Ground</translation>
    </message>
    <message>
        <source>enemy Shooting; Infantry get cover and a 6+ invulnerable save</source>
        <translation>Tembakan musuh; Infantry mendapat perlindungan dan save kebal 6+</translation>
    </message>
    <message>
        <source>Tank Shock</source>
        <translation>Tank Shock</translation>
    </message>
    <message>
        <source>after your charge; T dice, each 5+ a mortal wound up to 6</source>
        <translation>selepas serbuan anda; T dadu, setiap 5+ satu luka maut hingga 6</translation>
    </message>
    <message>
        <source>after an enemy charge; charge that unit from within 6″</source>
        <translation>selepas serbuan musuh; serbu unit itu dari dalam 6″</translation>
    </message>
    <message>
        <source>Command Re-roll</source>
        <translation>Command Re-roll</translation>
    </message>
    <message>
        <source>re-roll one roll, but not Battle-shock</source>
        <translation>baling semula sekali, kecuali Battle-shock</translation>
    </message>
    <message>
        <source>Insane Bravery</source>
        <translation>Insane Bravery</translation>
    </message>
    <message>
        <source>your Command phase, once a battle; a Battle-shock test passes</source>
        <translation>fasa Perintah anda, sekali setiap pertempuran; satu ujian Battle-shock lulus</translation>
    </message>
    <message>
        <source>Rapid Ingress</source>
        <translation>Rapid Ingress</translation>
    </message>
    <message>
        <source>end of enemy Movement; a reserve unit arrives</source>
        <translation>akhir Gerakan musuh; satu unit simpanan tiba</translation>
    </message>
    <message>
        <source>Smokescreen</source>
        <translation>Smokescreen</translation>
    </message>
    <message>
        <source>Epic Challenge</source>
        <translation>Epic Challenge</translation>
    </message>
    <message>
        <source>Fight; a Character’s attacks gain Precision</source>
        <translation>Tarung; serangan satu Character mendapat Precision</translation>
    </message>
    <message>
        <source>Counter-offensive</source>
        <translation>Counter-offensive</translation>
    </message>
    <message>
        <source>Fight, after an enemy has fought; your unit goes next</source>
        <translation>Tarung, selepas musuh bertarung; unit anda seterusnya</translation>
    </message>
    <message>
        <source>%1 has already used %2.</source>
        <translation>%1 sudah menggunakan %2.</translation>
    </message>
    <message>
        <source>%1 costs %2 CP, and %3 has %4.</source>
        <translation>Kos %1 ialah %2 CP, tetapi %3 hanya ada %4.</translation>
    </message>
    <message>
        <source>No stratagem may target %1 while it is Battle-shocked.</source>
        <translation>Stratagem tidak boleh menyasarkan %1 selagi kena Battle-shock.</translation>
    </message>
    <message>
        <source>%1 has already had a stratagem this phase.</source>
        <translation>%1 sudah menerima stratagem dalam fasa ini.</translation>
    </message>
    <message>
        <source>%1 is for a unit with the keyword %2.</source>
        <translation>%1 hanya untuk unit dengan kata kunci %2.</translation>
    </message>
    <message>
        <source>An engaged or Titanic unit cannot fire Overwatch.</source>
        <translation>Unit yang sedang bertarung atau Titanic tidak boleh menembak Overwatch.</translation>
    </message>
    <message>
        <source>%1 uses %2 on %3</source>
        <translation>%1 menggunakan %2 pada %3</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 menggunakan %2</translation>
    </message>
    <message>
        <source>any phase</source>
        <translation>semua fasa</translation>
    </message>
    <message>
        <source>A battle can hold at most 200 stratagems.</source>
        <translation>Satu pertempuran terhad kepada 200 stratagem.</translation>
    </message>
    <message>
        <source>%1 adds the stratagem %2</source>
        <translation>%1 menambah stratagem %2</translation>
    </message>
    <message>
        <source>A player gains at most 1 extra CP a round, and %1 has had it.</source>
        <translation>Hadnya 1 CP tambahan sepusingan, dan %1 sudah mendapatnya.</translation>
    </message>
    <message>
        <source>Extra CP</source>
        <translation>CP tambahan</translation>
    </message>
    <message>
        <source>%1 gains an extra CP</source>
        <translation>%1 mendapat CP tambahan</translation>
    </message>
    <message>
        <source>%1: CP</source>
        <translation>%1: CP</translation>
    </message>
    <message>
        <source>Spend or gain CP.</source>
        <translation>Guna atau dapatkan CP.</translation>
    </message>
    <message>
        <source>%1, %2 CP</source>
        <translation>%1, %2 CP</translation>
    </message>
    <message>
        <source>at most 1 a round</source>
        <translation>maksimum 1 sepusingan</translation>
    </message>
    <message>
        <source>Add your own</source>
        <translation>Tambah sendiri</translation>
    </message>
    <message>
        <source>%1’s Command phase</source>
        <translation>Fasa Perintah %1</translation>
    </message>
    <message>
        <source>%1 never arrived, and counts as destroyed.</source>
        <translation>%1 tidak tiba, dan dikira musnah.</translation>
    </message>
    <message>
        <source>%1 ends the phase “%2”</source>
        <translation>%1 menamatkan fasa “%2”</translation>
    </message>
    <message>
        <source>Remove models from any unit that is out of coherency.</source>
        <translation>Keluarkan model daripada mana-mana unit yang hilang kepaduan.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Tamatkan pertempuran</translation>
    </message>
    <message>
        <source>On to %1</source>
        <translation>Terus ke %1</translation>
    </message>
    <message>
        <source>scores %1 VP</source>
        <translation>dapat %1 VP</translation>
    </message>
    <message>
        <source>Fall Back through them</source>
        <translation>Berundur merentasi musuh</translation>
    </message>
    <message>
        <source>Desperate Escape</source>
        <translation>Desperate Escape</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Dalam %1</translation>
    </message>
    <message>
        <source>Below half</source>
        <translation>Bawah separuh</translation>
    </message>
    <message>
        <source>No statistics</source>
        <translation>Tiada statistik</translation>
    </message>
    <message>
        <source>%1++</source>
        <translation>%1++</translation>
    </message>
    <message>
        <source>M%1 T%2 Sv%3 W%4 Ld%5 OC%6</source>
        <translation>M%1 T%2 Sv%3 W%4 Ld%5 OC%6</translation>
    </message>
    <message>
        <source>Tap its target.</source>
        <translation>Ketik sasarannya.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Di meja</translation>
    </message>
    <message>
        <source>Into reserve</source>
        <translation>Ke simpanan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>no more attacks</source>
        <translation>tiada serangan lagi</translation>
    </message>
    <message>
        <source>%1 CP</source>
        <translation>%1 CP</translation>
    </message>
    <message>
        <source>Regain a wound</source>
        <translation>Pulih satu luka</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Buang: %1</translation>
    </message>
    <message>
        <source>%1 embarks</source>
        <translation>%1 naik</translation>
    </message>
    <message>
        <source>Charge made</source>
        <translation>Serbuan berjaya</translation>
    </message>
    <message>
        <source>Charge failed</source>
        <translation>Serbuan gagal</translation>
    </message>
    <message>
        <source>Not engaged</source>
        <translation>Tidak bertarung</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>dengan %1</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Edisi</translation>
    </message>
    <message>
        <source>10th</source>
        <translation>Ke-10</translation>
    </message>
    <message>
        <source>11th</source>
        <translation>Ke-11</translation>
    </message>
    <message>
        <source>Launch wording</source>
        <translation>Teks asal</translation>
    </message>
    <message>
        <source>Damage order</source>
        <translation>Urutan kerosakan</translation>
    </message>
    <message>
        <source>Melta, halve, reduce</source>
        <translation>Melta, separuh, tolak</translation>
    </message>
    <message>
        <source>Halve, Melta, reduce</source>
        <translation>Separuh, Melta, tolak</translation>
    </message>
    <message>
        <source>Melta, reduce, halve</source>
        <translation>Melta, tolak, separuh</translation>
    </message>
    <message>
        <source>Reduce Devastating</source>
        <translation>Kurangkan Devastating</translation>
    </message>
    <message>
        <source>Lone leader’s own T</source>
        <translation>Ketua solo guna T asal</translation>
    </message>
    <message>
        <source>Matched play</source>
        <translation>Matched play</translation>
    </message>
    <message>
        <source>%1, %2th</source>
        <translation>%1, ke-%2</translation>
    </message>
    <message>
        <source>Warhammer 40,000</source>
        <translation>Warhammer 40,000</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>Dadu 1</translation>
    </message>
    <message>
        <source>All but criticals</source>
        <translation>Selain kritikal</translation>
    </message>
    <message>
        <source>Half range</source>
        <translation>Separuh jarak</translation>
    </message>
    <message>
        <source>Moved up to 3″</source>
        <translation>Gerak hingga 3″</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Tersorok</translation>
    </message>
    <message>
        <source>Spotter</source>
        <translation>Peninjau</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Untuk kena</translation>
    </message>
    <message>
        <source>To wound</source>
        <translation>Untuk luka</translation>
    </message>
    <message>
        <source>Re-roll hits</source>
        <translation>Baling semula kena</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Yang gagal</translation>
    </message>
    <message>
        <source>Re-roll wounds</source>
        <translation>Baling semula luka</translation>
    </message>
    <message>
        <source>Re-roll damage</source>
        <translation>Baling semula kerosakan</translation>
    </message>
    <message>
        <source>Below average</source>
        <translation>Bawah purata</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>Kena kritikal</translation>
    </message>
    <message>
        <source>Critical wounds</source>
        <translation>Luka kritikal</translation>
    </message>
    <message>
        <source>Extra ability</source>
        <translation>Keupayaan tambahan</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Lain</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Kekuatan</translation>
    </message>
    <message>
        <source>Better AP</source>
        <translation>AP lebih baik</translation>
    </message>
    <message>
        <source>Damage reduced by</source>
        <translation>Kerosakan ditolak</translation>
    </message>
    <message>
        <source>Halve damage</source>
        <translation>Separuh kerosakan</translation>
    </message>
    <message>
        <source>No Lethal Hits</source>
        <translation>Tanpa Lethal Hits</translation>
    </message>
    <message>
        <source>No Precision</source>
        <translation>Tanpa Precision</translation>
    </message>
    <message>
        <source>%1 has no %2 in its list. Fill it in under Armies.</source>
        <translation>%1 tiada %2 dalam senarainya. Isi di bahagian Tentera.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Ketahanan</translation>
    </message>
    <message>
        <source>%1 has no model left.</source>
        <translation>%1 tiada model lagi.</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>pusingan %1</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Pengecualian</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Pelarasan</translation>
    </message>
    <message>
        <source>Void: it does not count.</source>
        <translation>Terbatal: tidak dikira.</translation>
    </message>
    <message>
        <source>Override. %1</source>
        <translation>Pengecualian. %1</translation>
    </message>
    <message>
        <source>re-roll</source>
        <translation>baling semula</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>kemudian %1</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Melee</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Dibawa</translation>
    </message>
    <message>
        <source>BS/WS</source>
        <translation>BS/WS</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Keupayaan</translation>
    </message>
    <message>
        <source>Mode of</source>
        <translation>Mod bagi</translation>
    </message>
    <message>
        <source>Each carries</source>
        <translation>Setiap satu bawa</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Peraturan</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Sumber</translation>
    </message>
    <message>
        <source>Against mortal wounds</source>
        <translation>Terhadap luka maut</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Bila</translation>
    </message>
    <message>
        <source>Leads %1</source>
        <translation>Mengetuai %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Mata</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 mata</translation>
    </message>
    <message>
        <source>A profile lacks T or W, so the unit cannot be attacked yet.</source>
        <translation>Ada profil tanpa T atau W, jadi unit ini belum boleh diserang.</translation>
    </message>
    <message>
        <source>Void: %1</source>
        <translation>Terbatal: %1</translation>
    </message>
    <message>
        <source>%1 (override).</source>
        <translation>%1 (pengecualian).</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Random first order</source>
        <translation>Urutan awal rawak</translation>
    </message>
    <message>
        <source>Tap your tokens to move, or a segment to build.</source>
        <translation>Ketik token anda untuk bergerak, atau segmen untuk membina.</translation>
    </message>
    <message>
        <source>%1 has no weapon in use for this attack.</source>
        <translation>%1 tidak menggunakan sebarang senjata untuk serangan ini.</translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s) lost, against %1 expected: luckier than %2 of rolls.</source>
        <translation>
            <numerusform>%n luka hilang, jangkaan %1: lebih bertuah daripada %2 balingan.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 slain · %2 wounds · %3 to destroy</source>
        <translation>%1 terbunuh · %2 luka · %3 untuk musnah</translation>
    </message>
    <message>
        <source>%1 attacks → %2 hits → %3 wounds → %4 failed saves → %5 damage</source>
        <translation>%1 serangan → %2 kena → %3 luka → %4 save gagal → %5 kerosakan</translation>
    </message>
    <message>
        <source>More targets</source>
        <translation>Sasaran lain</translation>
    </message>
    <message>
        <source>No list: phases and score only</source>
        <translation>Tiada senarai: fasa dan skor sahaja</translation>
    </message>
    <message>
        <source>Share a stored play with phones, and print the address to join.</source>
        <translation>Kongsi sesi tersimpan dengan telefon, dan cetak alamat untuk menyertainya.</translation>
    </message>
    <message>
        <source>--listen needs an IP address and a port, such as 127.0.0.1:8080, not “%1”.</source>
        <translation>--listen memerlukan alamat IP dan port, seperti 127.0.0.1:8080, bukan “%1”.</translation>
    </message>
    <message>
        <source>It is not a Tableside backup.</source>
        <translation>Ini bukan sandaran Tableside.</translation>
    </message>
    <message>
        <source>That is the database in use. Choose another name.</source>
        <translation>Itu pangkalan data yang sedang digunakan. Pilih nama lain.</translation>
    </message>
    <message>
        <source>The backup is damaged. Nothing was restored.</source>
        <translation>Sandaran rosak. Tiada apa yang dipulihkan.</translation>
    </message>
    <message>
        <source>There is a player called “%1” already. Merge the two instead.</source>
        <translation>Sudah ada pemain bernama “%1”. Gabungkan kedua-duanya.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Pilih dua pemain yang berbeza.</translation>
    </message>
    <message>
        <source>They have played against each other, so they cannot be merged.</source>
        <translation>Mereka pernah berlawan, jadi tidak boleh digabungkan.</translation>
    </message>
    <message>
        <source>Tableside cannot listen on %1: %2</source>
        <translation>Tableside tidak dapat menerima sambungan di %1: %2</translation>
    </message>
    <message>
        <source>That seat is taken. The host can free it.</source>
        <translation>Tempat itu sudah diambil. Hos boleh mengosongkannya.</translation>
    </message>
    <message>
        <source>That is not for this seat to answer.</source>
        <translation>Soalan itu untuk pemain lain.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Anda siapa?</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Tonton sahaja</translation>
    </message>
    <message>
        <source>Change seat</source>
        <translation>Tukar tempat</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Sahkan</translation>
    </message>
    <message>
        <source>Roll for us</source>
        <translation>Balingkan</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung semula…</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Giliran %1</translation>
    </message>
    <message>
        <source>The statistics cannot be read: %1</source>
        <translation>Statistik tidak dapat dibaca: %1</translation>
    </message>
    <message>
        <source>It is not valid JSON: line %1 has a comment or a code fence. Take that out.</source>
        <translation>Ini bukan JSON yang sah: baris %1 mengandungi komen atau penanda blok kod. Buangkannya.</translation>
    </message>
    <message>
        <source>It is not valid JSON: a comma comes just before the bracket at line %1.</source>
        <translation>Ini bukan JSON yang sah: ada koma tepat sebelum kurungan pada baris %1.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 objects, lists or elements.</source>
        <translation>Kandungannya melebihi had %1 objek, senarai atau elemen.</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>Memori tidak cukup untuk membacanya.</translation>
    </message>
    <message>
        <source>Line %1 has curly quotes, and XML needs straight ones (&quot;).</source>
        <translation>Baris %1 mempunyai tanda petik melengkung, sedangkan XML memerlukan yang lurus (&quot;).</translation>
    </message>
    <message>
        <source>Its field names have been changed to another letter case. Export the list again.</source>
        <translation>Huruf besar dan kecil dalam nama medannya telah diubah. Eksport semula senarai itu.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Another player has that score too.</source>
        <translation>Pemain lain ada mata yang sama.</translation>
    </message>
    <message>
        <source>The defender may roll one die again.</source>
        <translation>Pembela boleh membaling semula satu dadu.</translation>
    </message>
    <message>
        <source>No re-roll is due, so that die does not count.</source>
        <translation>Tiada hak baling semula, jadi dadu itu tidak dikira.</translation>
    </message>
    <message>
        <source>Marauding: +%1 at scoring.</source>
        <translation>Jarahan: +%1 semasa kira mata.</translation>
    </message>
    <message>
        <source>%1 invades %2 in %3</source>
        <translation>%1 menyerang %2 di %3</translation>
    </message>
    <message>
        <source>An empire with a capital is no marauder.</source>
        <translation>Empayar yang ada ibu kota bukan penjarah.</translation>
    </message>
    <message>
        <source>Structures reduced</source>
        <translation>Binaan diruntuhkan</translation>
    </message>
    <message>
        <source>Armies in all</source>
        <translation>Jumlah tentera</translation>
    </message>
    <message>
        <source>Takes the land</source>
        <translation>Tawan wilayah</translation>
    </message>
    <message>
        <source>(mean cost; tokens go first)</source>
        <translation>(kos purata; token diguna dahulu)</translation>
    </message>
    <message>
        <source>(mean cost in armies)</source>
        <translation>(kos purata dalam tentera)</translation>
    </message>
    <message>
        <source>The roll is lost, and nothing is left to lay siege with.</source>
        <translation>Anda kalah balingan, dan tiada buah lagi untuk mengepung.</translation>
    </message>
    <message>
        <source>The roll is lost, and the siege track is full.</source>
        <translation>Anda kalah balingan, dan trek kepungan penuh.</translation>
    </message>
    <message>
        <source>Other defence is for whatever else your rulebook or a card gives, such as at a strait.</source>
        <translation>Pertahanan lain ialah apa-apa tambahan daripada buku peraturan atau kad anda, seperti di selat.</translation>
    </message>
    <message>
        <source>Enter the siege track once, and the odds of a siege show here too.</source>
        <translation>Masukkan trek kepungan sekali, dan peluang kepungan turut dipaparkan di sini.</translation>
    </message>
    <message>
        <source>the number or the name of a region</source>
        <translation>nombor atau nama rantau</translation>
    </message>
    <message>
        <source>With no region, the grid’s armies stay as they are.</source>
        <translation>Tanpa rantau, tentera dalam grid tidak berubah.</translation>
    </message>
    <message>
        <source>Another region</source>
        <translation>Rantau lain</translation>
    </message>
    <message>
        <source>A card needs a name, and a box holds at most %1 of a kind.</source>
        <translation>Kad perlu ada nama, dan satu kotak terhad kepada %1 bagi setiap jenis.</translation>
    </message>
    <message>
        <source>A monument for every resource</source>
        <translation>Satu monumen bagi setiap sumber</translation>
    </message>
    <message>
        <source>No card named %1 is known.</source>
        <translation>Kad bernama %1 tidak ditemui.</translation>
    </message>
    <message>
        <source>The card of %1 is forgotten</source>
        <translation>Kad %1 dipadam</translation>
    </message>
    <message>
        <source>Tap the bonus of each space on your catapult, in order.</source>
        <translation>Ketik bonus setiap petak pada katapel anda, mengikut urutan.</translation>
    </message>
    <message>
        <source>Forget this card</source>
        <translation>Padam kad ini</translation>
    </message>
    <message>
        <source>Resources per monument</source>
        <translation>Sumber per monumen</translation>
    </message>
    <message>
        <source>An event’s card</source>
        <translation>Kad peristiwa</translation>
    </message>
    <message>
        <source>Known from the box: the region tokens of %1 of %2 epochs, and %3 of %4 empires.</source>
        <translation>Diketahui dari kotak: token rantau bagi %1 daripada %2 zaman, dan %3 daripada %4 empayar.</translation>
    </message>
    <message>
        <source>First place this epoch’s region tokens. The Board tab has their remembered values.</source>
        <translation>Letakkan token rantau zaman ini dahulu. Nilai yang disimpan ada dalam tab Papan.</translation>
    </message>
    <message>
        <source>No region has a token yet. Undo, or tap a region on the Board tab to give it one.</source>
        <translation>Belum ada rantau yang bertoken. Buat asal, atau ketik rantau dalam tab Papan untuk meletakkan token.</translation>
    </message>
    <message>
        <source>A known empire</source>
        <translation>Empayar diketahui</translation>
    </message>
    <message>
        <source>A tap on the name is enough. Fill in the card first, and it is remembered; 0 means not known.</source>
        <translation>Ketik nama sahaja sudah cukup. Jika kad diisi dahulu, nilainya disimpan; 0 bermaksud tidak diketahui.</translation>
    </message>
    <message>
        <source>Empire %1 of %2 in the call.</source>
        <translation>Empayar %1 daripada %2 dalam panggilan.</translation>
    </message>
    <message>
        <source>A kingdom is being played already.</source>
        <translation>Sudah ada kerajaan yang sedang dimainkan.</translation>
    </message>
    <message>
        <source>A player has at most one kingdom in an epoch.</source>
        <translation>Setiap pemain terhad kepada satu kerajaan dalam satu zaman.</translation>
    </message>
    <message>
        <source>Not rolled yet</source>
        <translation>Belum dibaling</translation>
    </message>
    <message>
        <source>No two players may share a score, but two start on %1.</source>
        <translation>Dua pemain tidak boleh sama mata, tetapi ada dua yang bermula dengan %1.</translation>
    </message>
    <message>
        <source>If everyone has played, start in the next epoch.</source>
        <translation>Jika semua sudah bermain, mulakan pada zaman seterusnya.</translation>
    </message>
    <message>
        <source>No region has a token in this epoch, so none scores.</source>
        <translation>Tiada rantau mempunyai token pada zaman ini, jadi tiada yang memberi mata.</translation>
    </message>
    <message>
        <source>The empire has not been played yet.</source>
        <translation>Empayar belum dimainkan.</translation>
    </message>
    <message>
        <source>The monuments have not been built yet.</source>
        <translation>Monumen belum dibina.</translation>
    </message>
    <message>
        <source>%1 was taken.</source>
        <translation>%1 sudah diambil.</translation>
    </message>
    <message>
        <source>Take the catapult, and put the armies on the card.</source>
        <translation>Ambil katapel, dan letakkan tentera pada kad.</translation>
    </message>
    <message>
        <source>The supply is %1 short: take a siege token for each.</source>
        <translation>Bekalan kurang %1: ambil satu token kepungan bagi setiap satu.</translation>
    </message>
    <message>
        <source>Take a siege token for each that you lack.</source>
        <translation>Ambil satu token kepungan bagi setiap yang kurang.</translation>
    </message>
    <message numerus="yes">
        <source>The card has only %n army(s).</source>
        <translation>
            <numerusform>Kad hanya ada %n tentera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n siege token(s) for a short supply</source>
        <translation>
            <numerusform>%1 mengambil %n token kepungan kerana bekalan kurang</numerusform>
        </translation>
    </message>
    <message>
        <source>Short supply</source>
        <translation>Bekalan kurang</translation>
    </message>
    <message>
        <source>How many of the card’s armies does your supply lack?</source>
        <translation>Berbanding kad, bekalan anda kurang berapa tentera?</translation>
    </message>
    <message>
        <source>A player has %1 armies. Each that is lacking becomes a siege token.</source>
        <translation>Setiap pemain ada %1 tentera. Yang kurang diganti dengan token kepungan.</translation>
    </message>
    <message>
        <source>Capitals and cities</source>
        <translation>Ibu kota dan bandar</translation>
    </message>
    <message>
        <source>Forts</source>
        <translation>Kubu</translation>
    </message>
    <message>
        <source>%1: that makes %2, and the box has %3.</source>
        <translation>%1: jumlahnya menjadi %2, sedangkan kotak ada %3.</translation>
    </message>
    <message>
        <source>Lay out the %1 capitals (cities on the reverse), %2 monuments, %3 forts and %4 siege tokens.</source>
        <translation>Sediakan %1 ibu kota (bandar di sebaliknya), %2 monumen, %3 kubu dan %4 token kepungan.</translation>
    </message>
    <message>
        <source>Region %1 has that name already.</source>
        <translation>Rantau %1 sudah menggunakan nama itu.</translation>
    </message>
    <message>
        <source>Take the regions in any order. A name keeps them apart in later epochs and plays.</source>
        <translation>Urutan rantau tidak penting. Beri nama supaya mudah dikenal pada zaman dan sesi akan datang.</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>seperti lalu</translation>
    </message>
    <message>
        <source>%1 settles the start land in %2</source>
        <translation>%1 menduduki wilayah permulaan di %2</translation>
    </message>
    <message>
        <source>Add a capital.</source>
        <translation>Tambah ibu kota.</translation>
    </message>
    <message>
        <source>Add a city.</source>
        <translation>Tambah bandar.</translation>
    </message>
    <message>
        <source>Place any fleets and caravans.</source>
        <translation>Letakkan armada dan kafilah, jika ada.</translation>
    </message>
    <message>
        <source>Place a fleet or caravan in: %1.</source>
        <translation>Letakkan armada atau kafilah di: %1.</translation>
    </message>
    <message>
        <source>%1 replaces a retired army</source>
        <translation>%1 menggantikan tentera bersara</translation>
    </message>
    <message>
        <source>The active armies hold at most %1 of the lands, not %2.</source>
        <translation>Tentera aktif hanya menguasai %1 wilayah, bukan %2.</translation>
    </message>
    <message>
        <source>In this play a kingdom builds no monuments.</source>
        <translation>Dalam sesi ini, kerajaan tidak membina monumen.</translation>
    </message>
    <message>
        <source>All %1 monuments are on the board.</source>
        <translation>Kesemua %1 monumen sudah di papan.</translation>
    </message>
    <message>
        <source>Capitals first, then cities, then resources.</source>
        <translation>Ibu kota dahulu, kemudian bandar, kemudian sumber.</translation>
    </message>
    <message>
        <source>The card shows what it starts with. Without a capital it is a marauder, and scores for the structures that it reduces.</source>
        <translation>Kad menunjukkan binaan permulaannya. Empayar tanpa ibu kota ialah penjarah, dan mendapat mata bagi binaan yang diruntuhkannya.</translation>
    </message>
    <message>
        <source>No army is left on the card.</source>
        <translation>Tiada lagi tentera pada kad.</translation>
    </message>
    <message>
        <source>My own land</source>
        <translation>Milik saya</translation>
    </message>
    <message>
        <source>replace a retired army</source>
        <translation>ganti tentera bersara</translation>
    </message>
    <message>
        <source>Empty, in %1</source>
        <translation>Kosong, di %1</translation>
    </message>
    <message>
        <source>The land had</source>
        <translation>Tadi di wilayah</translation>
    </message>
    <message>
        <source>It had a monument</source>
        <translation>Tadi ada monumen</translation>
    </message>
    <message>
        <source>Free sites, if too few</source>
        <translation>Tapak kosong, jika kurang</translation>
    </message>
    <message>
        <source>%1 holds no deposit without a port.</source>
        <translation>%1 tidak menguasai deposit yang belum ada port.</translation>
    </message>
    <message>
        <source>Enriching is done at the Alpha Core.</source>
        <translation>Pengayaan dibuat di Alpha Core.</translation>
    </message>
    <message>
        <source>Move and claim</source>
        <translation>Gerak dan tuntut</translation>
    </message>
    <message>
        <source>1 action, +1 hex</source>
        <translation>1 tindakan, +1 heks</translation>
    </message>
    <message>
        <source>Take a hex</source>
        <translation>Ambil heks</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>daripada %1</translation>
    </message>
    <message>
        <source>Who gains or loses a hex?</source>
        <translation>Siapa mendapat atau kehilangan heks?</translation>
    </message>
    <message>
        <source>Counting takes no action.</source>
        <translation>Kiraan ini tidak menolak tindakan.</translation>
    </message>
    <message>
        <source>Pass for the round</source>
        <translation>Pas pusingan ini</translation>
    </message>
    <message>
        <source>Whoever holds the Alpha Core may use the wormhole, though not to attack.</source>
        <translation>Pemilik Alpha Core boleh menggunakan lubang cacing, tetapi bukan untuk menyerang.</translation>
    </message>
    <message>
        <source>With no token and no base, you may build a base on any free hex.</source>
        <translation>Tanpa token dan pangkalan, anda boleh membina pangkalan di mana-mana heks kosong.</translation>
    </message>
    <message>
        <source>rate from your box</source>
        <translation>kadar dari kotak anda</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Stesen</translation>
    </message>
    <message>
        <source>A segment</source>
        <translation>Satu segmen</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Jenis tanah</translation>
    </message>
    <message>
        <source>Which two hexes does the wormhole join?</source>
        <translation>Dua heks manakah yang dihubungkan lubang cacing?</translation>
    </message>
    <message>
        <source>A rival can reach your port on %1. Guard it first.</source>
        <translation>Lawan boleh mencapai port anda di %1. Kawal port itu dahulu.</translation>
    </message>
    <message>
        <source>The stack on %1 threatens %2 of your segments. Bring reserves before it attacks.</source>
        <translation>Timbunan di %1 mengancam %2 segmen anda. Bawa bantuan sebelum diserang.</translation>
    </message>
    <message>
        <source>Mi-TO adds 1 on %1. Going round may cost less.</source>
        <translation>Mi-TO dapat +1 di %1. Ikut jalan lain mungkin lebih jimat.</translation>
    </message>
    <message>
        <source>Attack %1 with several tokens, and the spare ones follow up for free.</source>
        <translation>Serang %1 dengan beberapa token, dan lebihannya membuat serangan susulan secara percuma.</translation>
    </message>
    <message>
        <source>In the first universes, actions are best spent on moving.</source>
        <translation>Dalam alam semesta awal, lebih baik guna tindakan untuk bergerak.</translation>
    </message>
    <message>
        <source>Weigh each move against what the action could build.</source>
        <translation>Sebelum bergerak, fikirkan apa yang boleh dibina dengan tindakan itu.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Petua: %1</translation>
    </message>
    <message>
        <source>A new base goes on a free hex.</source>
        <translation>Pangkalan baharu diletakkan di heks kosong.</translation>
    </message>
    <message>
        <source>%1: type the price from your box.</source>
        <translation>%1: taip harga dari kotak anda.</translation>
    </message>
    <message>
        <source>It shows at the setup of that universe.</source>
        <translation>Nota ini dipaparkan semasa persediaan alam semesta itu.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Dicabut</translation>
    </message>
    <message>
        <source>The deck has no such card left.</source>
        <translation>Kad jenis itu sudah habis dalam dek.</translation>
    </message>
    <message>
        <source>A card costs an action. What is it?</source>
        <translation>Cabut kad guna satu tindakan. Dapat kad apa?</translation>
    </message>
    <message>
        <source>%1 has no Nuclear Port.</source>
        <translation>%1 tiada Nuclear Port.</translation>
    </message>
    <message>
        <source>A token has a strength of 1 to 6, so that side has %1 to %2.</source>
        <translation>Kekuatan satu token ialah 1 hingga 6, jadi pihak itu ada %1 hingga %2.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 lawan %2</translation>
    </message>
    <message>
        <source>A follow-up attacks a rival’s segment.</source>
        <translation>Serangan susulan mesti ke segmen lawan.</translation>
    </message>
    <message>
        <source>%1 follows up on %2</source>
        <translation>%1 membuat serangan susulan ke atas %2</translation>
    </message>
    <message>
        <source>undefended</source>
        <translation>tanpa pertahanan</translation>
    </message>
    <message>
        <source>a sure win</source>
        <translation>pasti menang</translation>
    </message>
    <message>
        <source>a sure loss</source>
        <translation>pasti kalah</translation>
    </message>
    <message>
        <source>%1–%2 against %3–%4</source>
        <translation>%1–%2 lawan %3–%4</translation>
    </message>
    <message>
        <source>Strength: %1.</source>
        <translation>Kekuatan: %1.</translation>
    </message>
    <message>
        <source>Base +%1</source>
        <translation>Pangkalan +%1</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bangunan</translation>
    </message>
    <message>
        <source>Your tokens</source>
        <translation>Token anda</translation>
    </message>
    <message>
        <source>%1 adds %2.</source>
        <translation>%1 menambah %2.</translation>
    </message>
    <message>
        <source>Combat with %1 for %2.</source>
        <translation>Pertempuran dengan %1 untuk merebut %2.</translation>
    </message>
    <message>
        <source>One die each, before any bonus. More tokens add nothing.</source>
        <translation>Satu dadu seorang, sebelum sebarang bonus. Token tambahan tidak menambah apa-apa.</translation>
    </message>
    <message>
        <source>%1 wins a tie.</source>
        <translation>%1 menang jika seri.</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>lawan %1</translation>
    </message>
    <message>
        <source>Bonuses only carry over</source>
        <translation>Bonus hanya dibawa ke hadapan</translation>
    </message>
    <message>
        <source>The last Paradox X only carries over</source>
        <translation>Paradox X terakhir hanya dibawa ke hadapan</translation>
    </message>
    <message>
        <source>The table names %1 the winner.</source>
        <translation>Para pemain memilih %1 sebagai pemenang.</translation>
    </message>
    <message>
        <source>That was the last universe.</source>
        <translation>Itulah alam semesta terakhir.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Pemenang</translation>
    </message>
    <message>
        <source>By the score</source>
        <translation>Ikut skor</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Most Nn, then most Paradox X, then most territories.</source>
        <translation>Nn terbanyak, kemudian Paradox X terbanyak, kemudian wilayah terbanyak.</translation>
    </message>
    <message>
        <source>Hexes gained</source>
        <translation>Heks diperoleh</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Tolak</translation>
    </message>
    <message>
        <source>A combat’s result</source>
        <translation>Hasil pertempuran</translation>
    </message>
    <message>
        <source>%1 has reached the book’s goal of %2 Nn.</source>
        <translation>%1 telah mencapai sasaran %2 Nn dalam buku.</translation>
    </message>
    <message>
        <source>%1 has the Nn and stations for the book’s Mega-Structure, which also needs sectors D, E and F.</source>
        <translation>%1 ada cukup Nn dan stesen untuk Mega-Structure dalam buku, yang juga memerlukan sektor D, E dan F.</translation>
    </message>
    <message>
        <source>If you play to that, name the winner under Adjust ▸ Ending.</source>
        <translation>Jika itu matlamat anda, pilih pemenang dalam Laras ▸ Penamat.</translation>
    </message>
    <message>
        <source>The book’s goal here is %1 Nn. Tableside says when it is reached.</source>
        <translation>Sasaran buku di sini ialah %1 Nn. Tableside memberitahu apabila tercapai.</translation>
    </message>
    <message>
        <source>The territories form sectors A–F, which the table keeps track of. In the book, the Mega-Structure wins at level 5: %1 Nn, %2 stations and sectors D, E and F.</source>
        <translation>Wilayah membentuk sektor A–F, yang dijejaki sendiri oleh para pemain. Dalam buku, Mega-Structure menang pada tahap 5: %1 Nn, %2 stesen dan sektor D, E dan F.</translation>
    </message>
    <message>
        <source>%1 does not have that many hexes.</source>
        <translation>%1 tidak mempunyai heks sebanyak itu.</translation>
    </message>
    <message>
        <source>Income is paid, and %1 plays first</source>
        <translation>Pendapatan dibayar, dan %1 bermain dahulu</translation>
    </message>
    <message>
        <source>It was %1’s.</source>
        <translation>Sebelum ini milik %1.</translation>
    </message>
    <message>
        <source>Who gains or loses Nn, and how much?</source>
        <translation>Siapa mendapat atau kehilangan Nn, dan berapa?</translation>
    </message>
    <message>
        <source>That is through the wormhole.</source>
        <translation>Itu melalui lubang cacing.</translation>
    </message>
    <message>
        <source>That claims %1 on the way.</source>
        <translation>%1 turut dituntut dalam perjalanan.</translation>
    </message>
    <message>
        <source>It is no territory, so it brings no income.</source>
        <translation>Ini bukan wilayah, jadi tidak memberi pendapatan.</translation>
    </message>
    <message>
        <source>Draw the wormhole’s two ends, and enter them under Wormhole.</source>
        <translation>Cabut dua hujung lubang cacing, dan masukkannya dalam Lubang cacing.</translation>
    </message>
    <message>
        <source>By the shortest route</source>
        <translation>Ikut laluan terpendek</translation>
    </message>
    <message>
        <source>7 + 1 on the small board</source>
        <translation>7 + 1 di papan kecil</translation>
    </message>
    <message>
        <source>Claims and artifacts too</source>
        <translation>Tuntutan dan artifak juga</translation>
    </message>
    <message>
        <source>A beaten attacker loses</source>
        <translation>Jika kalah, hilang</translation>
    </message>
    <message>
        <source>One token</source>
        <translation>Satu token</translation>
    </message>
    <message>
        <source>The Core is</source>
        <translation>Core dikira</translation>
    </message>
    <message>
        <source>No territory</source>
        <translation>Bukan wilayah</translation>
    </message>
    <message>
        <source>A territory</source>
        <translation>Wilayah</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Harga</translation>
    </message>
    <message>
        <source>blue, +1 in combat</source>
        <translation>biru, +1 dalam pertempuran</translation>
    </message>
    <message>
        <source>pink, diplomacy</source>
        <translation>merah jambu, diplomasi</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>jingga</translation>
    </message>
    <message>
        <source>green</source>
        <translation>hijau</translation>
    </message>
    <message>
        <source>This universe has movement, combat, follow-ups, income, tribute and artifacts.</source>
        <translation>Alam semesta ini mempunyai pergerakan, pertempuran, serangan susulan, pendapatan, ufti dan artifak.</translation>
    </message>
    <message>
        <source>This universe adds Nuclear Ports.</source>
        <translation>Alam semesta ini menambah Nuclear Port.</translation>
    </message>
    <message>
        <source>Carried over: %1.</source>
        <translation>Dibawa ke hadapan: %1.</translation>
    </message>
    <message>
        <source>Your table’s readings. %1.</source>
        <translation>Tafsiran kumpulan anda. %1.</translation>
    </message>
    <message>
        <source>Nobody shares a border.</source>
        <translation>Tiada yang berkongsi sempadan.</translation>
    </message>
    <message>
        <source>You entered %1’s territory. What tribute do you pay?</source>
        <translation>Anda memasuki wilayah %1. Mahu bayar ufti berapa?</translation>
    </message>
    <message>
        <source>Withhold it</source>
        <translation>Tahan ufti</translation>
    </message>
    <message>
        <source>%1 has had this round’s turn.</source>
        <translation>%1 sudah bermain pusingan ini.</translation>
    </message>
    <message>
        <source>%1 draws no card</source>
        <translation>%1 tidak mencabut kad</translation>
    </message>
    <message>
        <source>%1 does not follow up</source>
        <translation>%1 tidak membuat serangan susulan</translation>
    </message>
    <message>
        <source>%1 withholds tribute</source>
        <translation>%1 enggan membayar ufti</translation>
    </message>
    <message>
        <source>That is not on offer.</source>
        <translation>Pilihan itu tiada.</translation>
    </message>
    <message>
        <source>engine %1 → %2, upkeep %3</source>
        <translation>enjin %1 → %2, belanja %3</translation>
    </message>
    <message>
        <source>Tap up to %1 tiles. The dearest costs half.</source>
        <translation>Ketik hingga %1 jubin. Yang termahal separuh harga.</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>Semua jubin</translation>
    </message>
    <message>
        <source>What does your track cost, with the dearest tile at half price?</source>
        <translation>Berapa kos landasan anda, dengan jubin termahal separuh harga?</translation>
    </message>
    <message>
        <source>%1: which cube is in place %2, from the top?</source>
        <translation>Kiub apakah di petak %2 bagi %1, dari atas?</translation>
    </message>
    <message>
        <source>%1 produces cube %2 of %3: choose an empty place, then the colour.</source>
        <translation>%1 mengeluarkan kiub %2 daripada %3: pilih petak kosong, kemudian warnanya.</translation>
    </message>
    <message>
        <source>Production is over</source>
        <translation>Pengeluaran selesai</translation>
    </message>
    <message>
        <source>The box has only %1 cubes of this colour: %2.</source>
        <translation>Kotak hanya ada %1 kiub warna ini: %2.</translation>
    </message>
    <message>
        <source>%1, place %2: %3</source>
        <translation>Petak %2 bagi %1: %3</translation>
    </message>
    <message>
        <source>Name at least one player.</source>
        <translation>Pilih sekurang-kurangnya seorang pemain.</translation>
    </message>
    <message>
        <source>bankrupt without +%1 income</source>
        <translation>muflis tanpa +%1 pendapatan</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Score, cash and track are level. Who wins the die roll?</source>
        <translation>Skor, tunai dan landasan sama. Siapa menang balingan dadu?</translation>
    </message>
    <message>
        <source>city %1</source>
        <translation>bandar %1</translation>
    </message>
    <message>
        <source>%1 gets %2</source>
        <translation>%1 mendapat %2</translation>
    </message>
    <message>
        <source>nothing arrives</source>
        <translation>tiada yang tiba</translation>
    </message>
    <message>
        <source>Without the dice, take the cubes that moved off the Goods tab yourself.</source>
        <translation>Tanpa dadu, keluarkan sendiri kiub yang telah berpindah daripada tab Barang.</translation>
    </message>
    <message>
        <source>the Goods tab will be out of date</source>
        <translation>tab Barang tidak akan dikemas kini</translation>
    </message>
    <message>
        <source>No auction. Before shares, each in turn may pay $5 to go first.</source>
        <translation>Tiada lelongan. Sebelum saham, setiap pemain mengikut giliran boleh membayar $5 untuk mula dahulu.</translation>
    </message>
    <message>
        <source>Joining the coasts gives +4 income, or +2 each to two players.</source>
        <translation>Menghubungkan kedua-dua pantai memberi +4 pendapatan, atau +2 seorang kepada dua pemain.</translation>
    </message>
    <message>
        <source>Engineer halves the dearest tile, and gives no fourth.</source>
        <translation>Dengan Jurutera, jubin termahal separuh harga, tetapi tiada jubin keempat.</translation>
    </message>
    <message>
        <source>One link between two cities costs $2, and counts as a tile.</source>
        <translation>Satu laluan antara dua bandar berharga $2, dan dikira sebagai satu jubin.</translation>
    </message>
    <message>
        <source>The first tile on a town gives its builder +1 income.</source>
        <translation>Jubin pertama di sesebuah pekan memberi pembinanya +1 pendapatan.</translation>
    </message>
    <message>
        <source>Production draws one cube, for any town.</source>
        <translation>Pengeluaran mencabut satu kiub, untuk mana-mana pekan.</translation>
    </message>
    <message>
        <source>%1 needs a cost.</source>
        <translation>Masukkan kos %1.</translation>
    </message>
    <message>
        <source>Each terrain needs a name of its own.</source>
        <translation>Setiap rupa bumi perlu ada nama yang berbeza.</translation>
    </message>
    <message>
        <source>Each band of income reduction needs an income of its own, and a loss.</source>
        <translation>Setiap julat potongan perlu ada nilai pendapatan yang berbeza dan jumlah potongan.</translation>
    </message>
    <message>
        <source>Give the starting cash.</source>
        <translation>Masukkan tunai awal.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>Leave a count of players empty if the map is not for it.</source>
        <translation>Kosongkan bilangan pemain yang tidak sesuai untuk peta ini.</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 pemain</translation>
    </message>
    <message>
        <source>Income reduction</source>
        <translation>Potongan pendapatan</translation>
    </message>
    <message>
        <source>From income</source>
        <translation>Dari pendapatan</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Potongan</translation>
    </message>
    <message>
        <source>Doubled in rounds</source>
        <translation>Digandakan pada pusingan</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Angka</translation>
    </message>
    <message>
        <source>The cost of a simple tile</source>
        <translation>Jubin tunggal</translation>
    </message>
    <message>
        <source>Leave a terrain empty if the map does not have it.</source>
        <translation>Biarkan rupa bumi kosong jika tiada pada peta.</translation>
    </message>
    <message>
        <source>Other terrains</source>
        <translation>Rupa bumi lain</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kos</translation>
    </message>
    <message>
        <source>A map needs at least one for each player.</source>
        <translation>Peta memerlukan sekurang-kurangnya satu bagi setiap pemain.</translation>
    </message>
    <message>
        <source>Delivery bonuses</source>
        <translation>Bonus penghantaran</translation>
    </message>
    <message>
        <source>Each becomes a button when goods are moved. Clear a name to remove its bonus.</source>
        <translation>Setiap satu menjadi butang semasa barangan dihantar. Kosongkan nama untuk membuang bonusnya.</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Penerima</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>The mover</source>
        <translation>Penghantar</translation>
    </message>
    <message>
        <source>The owner of a link used</source>
        <translation>Pemilik laluan yang diguna</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Cities, by their die</source>
        <translation>Bandar, ikut dadunya</translation>
    </message>
    <message>
        <source>Setup checklist</source>
        <translation>Senarai semak persediaan</translation>
    </message>
    <message>
        <source>These follow the steps that every map has.</source>
        <translation>Dipaparkan selepas langkah biasa bagi semua peta.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>A rule that nobody is sure of. It is shown as a play starts.</source>
        <translation>Peraturan yang belum pasti. Dipaparkan apabila sesi bermula.</translation>
    </message>
    <message>
        <source>Until round</source>
        <translation>Hingga pusingan</translation>
    </message>
    <message>
        <source>Until round: %1</source>
        <translation>Hingga pusingan: %1</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>Peringatan</translation>
    </message>
    <message>
        <source>The tiles that you built make about %1. Count them on the board.</source>
        <translation>Jubin yang anda bina berjumlah kira-kira %1. Kira sendiri di papan.</translation>
    </message>
    <message>
        <source>With fewer than two players left, the game ends at once and track is not counted.</source>
        <translation>Jika tinggal kurang daripada dua pemain, permainan terus tamat dan landasan tidak dikira.</translation>
    </message>
    <message>
        <source>%1 is not in a tie for the win.</source>
        <translation>%1 tidak seri di tempat pertama.</translation>
    </message>
    <message>
        <source>%1 wins the die roll</source>
        <translation>%1 menang balingan dadu</translation>
    </message>
    <message>
        <source>Die roll for a tie</source>
        <translation>Dadu pemutus seri</translation>
    </message>
    <message>
        <source>%1 is bankrupt.</source>
        <translation>%1 muflis.</translation>
    </message>
    <message>
        <source>Take their markers off unfinished links. Their other links pay nobody.</source>
        <translation>Keluarkan penandanya dari laluan belum siap. Laluannya yang lain tidak memberi pendapatan.</translation>
    </message>
    <message>
        <source>The game ends at once.</source>
        <translation>Permainan terus tamat.</translation>
    </message>
    <message>
        <source>Bankrupt: %1</source>
        <translation>Muflis: %1</translation>
    </message>
    <message>
        <source>%1 is for %2 players, not %3.</source>
        <translation>%1 untuk %2 pemain, bukan %3.</translation>
    </message>
    <message>
        <source>%1 is for %2 to %3 players, not %4.</source>
        <translation>%1 untuk %2 hingga %3 pemain, bukan %4.</translation>
    </message>
    <message>
        <source>A second link between the coasts pays again</source>
        <translation>Laluan kedua antara pantai dibayar lagi</translation>
    </message>
    <message>
        <source>Transcontinental bonus: %1.</source>
        <translation>Bonus rentas benua: %1.</translation>
    </message>
    <message>
        <source>The coasts are joined</source>
        <translation>Kedua-dua pantai terhubung</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Pemilik</translation>
    </message>
    <message>
        <source>Coasts joined</source>
        <translation>Pantai terhubung</translation>
    </message>
    <message>
        <source>Whose links join a printed west city to a printed east city?</source>
        <translation>Laluan siapa yang menghubungkan bandar barat tercetak dengan bandar timur tercetak?</translation>
    </message>
    <message>
        <source>One owner gains 4 income, and two gain 2 each. With more, whoever laid the last tile picks two.</source>
        <translation>Seorang pemilik dapat 4 pendapatan; dua pemilik dapat 2 seorang. Jika lebih, pembina jubin terakhir memilih dua.</translation>
    </message>
    <message>
        <source>Whether a second, separate link between the coasts pays again is open. In this play it does.</source>
        <translation>Belum pasti sama ada laluan kedua yang berasingan antara pantai dibayar lagi. Dalam sesi ini, laluan itu dibayar.</translation>
    </message>
    <message>
        <source>Whether a second, separate link between the coasts pays again is open. In this play it does not.</source>
        <translation>Belum pasti sama ada laluan kedua yang berasingan antara pantai dibayar lagi. Dalam sesi ini, laluan itu tidak dibayar.</translation>
    </message>
    <message>
        <source>%1 has already placed a new city this round.</source>
        <translation>%1 sudah meletakkan bandar baharu pusingan ini.</translation>
    </message>
    <message>
        <source>%1 places no new city</source>
        <translation>%1 tidak meletakkan bandar baharu</translation>
    </message>
    <message>
        <source>%1 places new city %2 (%3)</source>
        <translation>%1 meletakkan bandar baharu %2 (%3)</translation>
    </message>
    <message>
        <source>Which new city do you place?</source>
        <translation>Anda pilih bandar baharu yang mana?</translation>
    </message>
    <message>
        <source>It takes the place of a town and its tile. It is free, and is not one of your tiles.</source>
        <translation>Bandar ini menggantikan pekan dan jubinnya. Percuma, dan tidak dikira sebagai jubin anda.</translation>
    </message>
    <message>
        <source>go on to the track</source>
        <translation>terus ke landasan</translation>
    </message>
    <message>
        <source>Place a new city</source>
        <translation>Letak bandar baharu</translation>
    </message>
    <message>
        <source>Halved</source>
        <translation>Dibahagi dua</translation>
    </message>
    <message>
        <source>Reduced by %1</source>
        <translation>Ditolak %1</translation>
    </message>
    <message>
        <source>%1 with no save</source>
        <translation>%1 tanpa save</translation>
    </message>
    <message>
        <source>Wounds left on the model: %1</source>
        <translation>Baki luka pada model: %1</translation>
    </message>
    <message>
        <source>Attacks still to come: %1</source>
        <translation>Baki serangan: %1</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Stealth</translation>
    </message>
    <message>
        <source>D %1</source>
        <translation>D %1</translation>
    </message>
    <message>
        <source>%1: +%2</source>
        <translation>%1: +%2</translation>
    </message>
    <message>
        <source>Melta</source>
        <translation>Melta</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Pengubah</translation>
    </message>
    <message>
        <source>Torrent cannot fire at an unseen target</source>
        <translation>Torrent tidak boleh menembak sasaran tersorok</translation>
    </message>
    <message>
        <source>%1 × A %2</source>
        <translation>%1 × A %2</translation>
    </message>
    <message>
        <source>Rapid Fire</source>
        <translation>Rapid Fire</translation>
    </message>
    <message>
        <source>Blast into %1 models</source>
        <translation>Blast terhadap %1 model</translation>
    </message>
    <message>
        <source>Cleave into %1 models</source>
        <translation>Cleave terhadap %1 model</translation>
    </message>
    <message>
        <source>Twin-linked: re-roll</source>
        <translation>Twin-linked: baling semula</translation>
    </message>
    <message>
        <source>Cover does not help 3+ or better against AP 0</source>
        <translation>Perlindungan tidak membantu 3+ atau lebih baik terhadap AP 0</translation>
    </message>
    <message>
        <source>%1 critical</source>
        <translation>%1 kritikal</translation>
    </message>
    <message>
        <source>Attacks: %1</source>
        <translation>Serangan: %1</translation>
    </message>
    <message>
        <source>Extra hits: %1</source>
        <translation>Kena tambahan: %1</translation>
    </message>
    <message>
        <source>Damage rolled: %1</source>
        <translation>Kerosakan dibaling: %1</translation>
    </message>
    <message>
        <source>Added damage: %1</source>
        <translation>Kerosakan tambahan: %1</translation>
    </message>
    <message>
        <source>Mortal wounds: %1</source>
        <translation>Luka maut: %1</translation>
    </message>
    <message>
        <source>Tableside adds the +%1</source>
        <translation>Tableside akan tambah +%1</translation>
    </message>
    <message>
        <source>What is the D3?</source>
        <translation>D3 dapat berapa?</translation>
    </message>
    <message>
        <source>What does the die show?</source>
        <translation>Dadu dapat berapa?</translation>
    </message>
    <message>
        <source>%1 of %2 hit</source>
        <translation>%1 daripada %2 kena</translation>
    </message>
    <message numerus="yes">
        <source>Attacker: choose for %n critical hit(s).</source>
        <translation>
            <numerusform>Penyerang: pilih untuk %n kena kritikal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lethal Hits wounds at once, but only a die that is rolled can be Devastating</source>
        <translation>Lethal Hits terus melukakan, tetapi hanya dadu yang dibaling boleh menjadi Devastating</translation>
    </message>
    <message>
        <source>How many wound at once?</source>
        <translation>Berapa yang terus melukakan?</translation>
    </message>
    <message>
        <source>%1 of %2 wound at once</source>
        <translation>%1 daripada %2 terus melukakan</translation>
    </message>
    <message>
        <source>%1 of %2 wound</source>
        <translation>%1 daripada %2 melukakan</translation>
    </message>
    <message>
        <source>%1 of %2 saves fail</source>
        <translation>%1 daripada %2 save gagal</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 pada %2</translation>
    </message>
    <message>
        <source>Saves: %1</source>
        <translation>Save: %1</translation>
    </message>
    <message>
        <source>%1 of %2 Feel No Pain fail</source>
        <translation>%1 daripada %2 Feel No Pain gagal</translation>
    </message>
    <message>
        <source>%1 of %2 tests fail</source>
        <translation>%1 daripada %2 ujian gagal</translation>
    </message>
    <message>
        <source>Lose another model instead</source>
        <translation>Korbankan model lain</translation>
    </message>
    <message>
        <source>Its line in the unit</source>
        <translation>Barisnya dalam unit</translation>
    </message>
    <message>
        <source>Dealt by</source>
        <translation>Dikenakan oleh</translation>
    </message>
    <message>
        <source>On the attacker</source>
        <translation>Pada penyerang</translation>
    </message>
    <message>
        <source>A stratagem’s unit</source>
        <translation>Unit stratagem</translation>
    </message>
    <message>
        <source>Detach a leader</source>
        <translation>Pisahkan ketua</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Seperti biasa</translation>
    </message>
    <message>
        <source>Remove this stratagem</source>
        <translation>Buang stratagem</translation>
    </message>
    <message>
        <source>Hazardous is next</source>
        <translation>Hazardous seterusnya</translation>
    </message>
    <message>
        <source>Precision wounds on the leader</source>
        <translation>Luka Precision pada ketua</translation>
    </message>
    <message>
        <source>Wounds on the next model</source>
        <translation>Luka pada model seterusnya</translation>
    </message>
    <message>
        <source>%1 has had its charge.</source>
        <translation>%1 sudah cuba menyerbu.</translation>
    </message>
    <message>
        <source>%1 cannot charge after that disembarkation.</source>
        <translation>%1 tidak boleh menyerbu selepas turun dengan cara itu.</translation>
    </message>
    <message>
        <source>A charge’s target must be within 12″, not %1″.</source>
        <translation>Sasaran serbuan mesti dalam jarak 12″, bukan %1″.</translation>
    </message>
    <message>
        <source>%1 is engaged.</source>
        <translation>%1 sedang bertarung.</translation>
    </message>
    <message>
        <source>%1 has no Battle-shock test to take.</source>
        <translation>%1 tidak perlu ujian Battle-shock.</translation>
    </message>
    <message>
        <source>%1 has Advanced, Fallen Back or shot.</source>
        <translation>%1 telah Mara, Berundur atau menembak.</translation>
    </message>
    <message>
        <source>%1 has not made a charge.</source>
        <translation>%1 belum berjaya menyerbu.</translation>
    </message>
    <message>
        <source>Of Vehicles, only a Walker can intervene.</source>
        <translation>Antara Vehicle, hanya Walker boleh campur tangan.</translation>
    </message>
    <message>
        <source>No enemy has charged.</source>
        <translation>Tiada musuh yang telah menyerbu.</translation>
    </message>
    <message>
        <source>%1 is not engaged, or has fought.</source>
        <translation>%1 tidak sedang bertarung, atau sudah bertarung.</translation>
    </message>
    <message>
        <source>%1 is not engaged with a unit that has a leader.</source>
        <translation>%1 tidak sedang bertarung dengan unit yang ada ketua.</translation>
    </message>
    <message>
        <source>No enemy has fought yet.</source>
        <translation>Belum ada musuh yang bertarung.</translation>
    </message>
    <message>
        <source>start of enemy Shooting; a Smoke unit gets cover</source>
        <translation>awal Tembakan musuh; satu unit Smoke mendapat perlindungan</translation>
    </message>
    <message>
        <source>enemy Shooting; a Smoke unit gets cover and Stealth</source>
        <translation>Tembakan musuh; satu unit Smoke mendapat perlindungan dan Stealth</translation>
    </message>
    <message>
        <source>end of enemy Charge; charge a charger within 12″</source>
        <translation>akhir fasa Serbuan musuh; serbu penyerbu dalam 12″</translation>
    </message>
    <message>
        <source>any unit within 6″, with the roll capped at 6</source>
        <translation>mana-mana unit dalam 6″, dengan balingan dihadkan kepada 6</translation>
    </message>
    <message>
        <source>New Orders</source>
        <translation>New Orders</translation>
    </message>
    <message>
        <source>end of your Command phase; swap a Tactical card</source>
        <translation>akhir fasa Perintah anda; tukar satu kad Taktikal</translation>
    </message>
    <message>
        <source>Leaders join and leave before the battle.</source>
        <translation>Ketua menyertai dan meninggalkan unit sebelum pertempuran.</translation>
    </message>
    <message>
        <source>Reserves may be worth %1 points, and these are worth %2.</source>
        <translation>Simpanan boleh bernilai hingga %1 mata, dan ini bernilai %2.</translation>
    </message>
    <message>
        <source>Reserves without Deep Strike may be worth %1 points, and these are worth %2.</source>
        <translation>Simpanan tanpa Deep Strike boleh bernilai hingga %1 mata, dan ini bernilai %2.</translation>
    </message>
    <message>
        <source>%1 has no leader.</source>
        <translation>%1 tiada ketua.</translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <translation>%1 meninggalkan %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n mortal wound(s). Roll Feel No Pain %2+: how many failed?</source>
        <translation>
            <numerusform>%1 menerima %n luka maut. Baling Feel No Pain %2+: berapa yang gagal?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous for %1: roll %n dice. Each is safe on %2. How many failed?</source>
        <translation>
            <numerusform>Hazardous untuk %1: baling %n dadu. Setiap satu selamat pada %2. Berapa yang gagal?</numerusform>
        </translation>
    </message>
    <message>
        <source>It is Battle-shocked and cannot charge. Remove any model with no room within 6″.</source>
        <translation>Unit ini kena Battle-shock dan tidak boleh menyerbu. Keluarkan model yang tiada ruang dalam jarak 6″.</translation>
    </message>
    <message>
        <source>To lose another model instead, tap the unit afterwards, then More.</source>
        <translation>Untuk mengorbankan model lain, ketik unit itu selepas ini, kemudian Lagi.</translation>
    </message>
    <message>
        <source>Its bearers have attacked this phase.</source>
        <translation>Pembawanya sudah menyerang dalam fasa ini.</translation>
    </message>
    <message>
        <source>%1 fights next.</source>
        <translation>%1 bertarung seterusnya.</translation>
    </message>
    <message>
        <source>This model cannot take the place of one that %1 has just lost.</source>
        <translation>%1 tiada model yang baru terkorban untuk digantikan oleh model ini.</translation>
    </message>
    <message>
        <source>%1 loses another model instead: %2</source>
        <translation>%1 mengorbankan model lain sebagai ganti: %2</translation>
    </message>
    <message>
        <source>%1 has made no attack with known odds.</source>
        <translation>Belum ada serangan %1 yang diketahui peluangnya.</translation>
    </message>
    <message>
        <source>%1: wounds dealt %2, expected %3. Luckier than %4 of battles.</source>
        <translation>%1: luka dikenakan %2, jangkaan %3. Lebih bertuah daripada %4 pertempuran.</translation>
    </message>
    <message>
        <source>That stratagem deals at most %1 mortal wounds.</source>
        <translation>Stratagem itu mengenakan paling banyak %1 luka maut.</translation>
    </message>
    <message>
        <source>%1 deals no mortal wound</source>
        <translation>%1 tidak mengenakan luka maut</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n mortal wound(s)</source>
        <translation>
            <numerusform>%1 menerima %n luka maut</numerusform>
        </translation>
    </message>
    <message>
        <source>%1D6</source>
        <translation>%1D6</translation>
    </message>
    <message>
        <source>a die for each point of Toughness</source>
        <translation>satu dadu bagi setiap mata Ketahanan</translation>
    </message>
    <message>
        <source>%1: roll %2. Each %3+ is a mortal wound.</source>
        <translation>%1: baling %2. Setiap %3+ ialah satu luka maut.</translation>
    </message>
    <message>
        <source>No wounds</source>
        <translation>Tiada luka</translation>
    </message>
    <message>
        <source>1s rolled</source>
        <translation>Bilangan dadu 1</translation>
    </message>
    <message>
        <source>No room to disembark</source>
        <translation>Tiada ruang untuk turun</translation>
    </message>
    <message>
        <source>With no room within 3″, %1 stays inside.</source>
        <translation>Tanpa ruang dalam jarak 3″, %1 kekal di dalam.</translation>
    </message>
    <message>
        <source>%1; every model risks Desperate Escape</source>
        <translation>%1; setiap model berisiko Desperate Escape</translation>
    </message>
    <message>
        <source>within 6″ of an edge, over %1″ from enemies, not in their zone</source>
        <translation>dalam 6″ dari tepi, lebih %1″ dari musuh, di luar zon musuh</translation>
    </message>
    <message>
        <source>within 6″; hazard rolls, shocked, no charge</source>
        <translation>dalam 6″; balingan bahaya, kena Battle-shock, tanpa serbuan</translation>
    </message>
    <message>
        <source>The higher sum of OC holds a marker. Tap a unit on the board, then ⚑, to count its models.</source>
        <translation>Pihak dengan jumlah OC lebih tinggi menguasai penanda. Ketik unit di papan, kemudian ⚑, untuk mengira modelnya.</translation>
    </message>
    <message>
        <source>OC %1:%2</source>
        <translation>OC %1:%2</translation>
    </message>
    <message>
        <source>%1 drops the stratagem %2</source>
        <translation>%1 membuang stratagem %2</translation>
    </message>
    <message>
        <source>Round %1 has not begun.</source>
        <translation>Pusingan %1 belum bermula.</translation>
    </message>
    <message>
        <source>Enter any primary points under Score, and draw any Tactical cards.</source>
        <translation>Masukkan mata primer dalam Skor, dan cabut kad Taktikal, jika ada.</translation>
    </message>
    <message>
        <source>Draw any Tactical cards.</source>
        <translation>Cabut kad Taktikal, jika ada.</translation>
    </message>
    <message>
        <source>Before the battle ends, enter the last missions and painted armies under Score.</source>
        <translation>Sebelum pertempuran tamat, masukkan misi terakhir dan tentera bercat dalam Skor.</translation>
    </message>
    <message>
        <source>Before the turn ends, enter any missions under Score.</source>
        <translation>Sebelum giliran tamat, masukkan sebarang misi dalam Skor.</translation>
    </message>
    <message>
        <source>Primary + secondary</source>
        <translation>Primer + sekunder</translation>
    </message>
    <message>
        <source>Points limit</source>
        <translation>Had mata</translation>
    </message>
    <message>
        <source>The larger army</source>
        <translation>Tentera terbesar</translation>
    </message>
    <message>
        <source>To track your own units, add their list under Armies before you start.</source>
        <translation>Untuk menjejaki unit anda sendiri, tambah senarainya dalam Tentera sebelum bermula.</translation>
    </message>
    <message>
        <source>%1 is for a unit of your own.</source>
        <translation>%1 hanya untuk unit anda sendiri.</translation>
    </message>
    <message>
        <source>No stratagem is waiting for a unit.</source>
        <translation>Tiada stratagem yang menunggu unit.</translation>
    </message>
    <message>
        <source>No unit is marked for %1</source>
        <translation>Tiada unit ditanda untuk %1</translation>
    </message>
    <message>
        <source>Each stratagem once a phase. Those shown can be used now; Adjust has the rest.</source>
        <translation>Setiap stratagem sekali sefasa. Yang dipaparkan boleh digunakan sekarang; selebihnya dalam Laras.</translation>
    </message>
    <message>
        <source>%1: for which unit?</source>
        <translation>%1: untuk unit mana?</translation>
    </message>
    <message>
        <source>skips the rolls</source>
        <translation>melangkau balingan</translation>
    </message>
    <message>
        <source>yet to fight: %1</source>
        <translation>belum bertarung: %1</translation>
    </message>
    <message>
        <source>reserves are lost</source>
        <translation>simpanan akan hilang</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Pisahkan</translation>
    </message>
    <message>
        <source>Lose instead: %1</source>
        <translation>Korbankan: %1</translation>
    </message>
    <message>
        <source>Mortal wounds…</source>
        <translation>Luka maut…</translation>
    </message>
    <message>
        <source>Wound: %1</source>
        <translation>Lukakan: %1</translation>
    </message>
    <message>
        <source>Models on marker %1…</source>
        <translation>Model pada penanda %1…</translation>
    </message>
    <message>
        <source>Models in range</source>
        <translation>Model dalam jarak</translation>
    </message>
    <message>
        <source>End Battle-shock</source>
        <translation>Tamatkan Battle-shock</translation>
    </message>
    <message>
        <source>Fail a Battle-shock test</source>
        <translation>Gagal ujian Battle-shock</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>melee</translation>
    </message>
    <message>
        <source>Leader on %1 W</source>
        <translation>Ketua berbaki %1 W</translation>
    </message>
    <message>
        <source>One on %1 W</source>
        <translation>Satu berbaki %1 W</translation>
    </message>
    <message>
        <source>Tap a transport for it to ride in.</source>
        <translation>Ketik pengangkut untuk dinaikinya.</translation>
    </message>
    <message>
        <source>A Lone Operative can be shot only from within 12″.</source>
        <translation>Lone Operative hanya boleh ditembak dari dalam jarak 12″.</translation>
    </message>
    <message>
        <source>%1: %2 invulnerable</source>
        <translation>%1: kebal %2</translation>
    </message>
    <message>
        <source>%1: FNP %2</source>
        <translation>%1: FNP %2</translation>
    </message>
    <message>
        <source>%1: FNP %2 on mortals</source>
        <translation>%1: FNP %2 untuk luka maut</translation>
    </message>
    <message>
        <source>%1 has no weapon statistics in its list. Fill them in under Armies.</source>
        <translation>%1 tiada statistik senjata dalam senarainya. Isi di bahagian Tentera.</translation>
    </message>
    <message>
        <source>%1 has no melee weapon.</source>
        <translation>%1 tiada senjata melee.</translation>
    </message>
    <message>
        <source>%1 Type it in under Armies.</source>
        <translation>%1 Taip di bahagian Tentera.</translation>
    </message>
    <message>
        <source>Tap to give its Strength, %1</source>
        <translation>Ketik untuk isi Kekuatannya, %1</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>Diabaikan: %1</translation>
    </message>
    <message>
        <source>re-roll 1s</source>
        <translation>baling semula 1</translation>
    </message>
    <message>
        <source>crit %1</source>
        <translation>krit. %1</translation>
    </message>
    <message>
        <source>FNP %1</source>
        <translation>FNP %1</translation>
    </message>
    <message>
        <source>reduced</source>
        <translation>dikurangkan</translation>
    </message>
    <message>
        <source>A tap on a cell adds 1.</source>
        <translation>Setiap ketikan pada sel menambah 1.</translation>
    </message>
    <message>
        <source>Tap your column, or that of the rival in the land.</source>
        <translation>Ketik lajur anda, atau lajur lawan di wilayah itu.</translation>
    </message>
    <message>
        <source>Tap its segment.</source>
        <translation>Ketik segmennya.</translation>
    </message>
    <message>
        <source>Tap a segment once for a deposit, twice for an artifact.</source>
        <translation>Ketik segmen sekali untuk deposit, dua kali untuk artifak.</translation>
    </message>
    <message>
        <source>Answer on the Turn tab.</source>
        <translation>Jawab dalam tab Giliran.</translation>
    </message>
    <message>
        <source>Your strength against theirs:</source>
        <translation>Kekuatan anda berbanding lawan:</translation>
    </message>
    <message>
        <source>Chances of 1, 2… segments:</source>
        <translation>Peluang untuk 1, 2… segmen:</translation>
    </message>
    <message>
        <source>Chance to win:</source>
        <translation>Peluang menang:</translation>
    </message>
    <message>
        <source>Tokens in hand: %1. Tap %2 for more, or where to go. The discs show the cost in actions.</source>
        <translation>Token di tangan: %1. Ketik %2 untuk menambah, atau ketik destinasi. Bulatan menunjukkan bilangan tindakan.</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>Seperti dipapar</translation>
    </message>
    <message>
        <source>on map</source>
        <translation>di peta</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>kosong</translation>
    </message>
    <message>
        <source>Hazardous is tested after the unit’s last attack.</source>
        <translation>Hazardous diuji selepas serangan terakhir unit.</translation>
    </message>
    <message>
        <source>Hazardous: all safe.</source>
        <translation>Hazardous: semua selamat.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>Terdapat %n amaran lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Saiznya melebihi had %1 MiB.</translation>
    </message>
    <message>
        <source>The play’s export could not be imported again</source>
        <translation>Eksport sesi ini tidak akan dapat diimport semula</translation>
    </message>
    <message>
        <source>The field “%1” means nothing there, and is ignored.</source>
        <translation>Medan “%1” tidak berkenaan di situ, jadi diabaikan.</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Tidak diberi</translation>
    </message>
    <message>
        <source>Give the dice of both sides, or the result.</source>
        <translation>Masukkan dadu kedua-dua pihak, atau keputusannya.</translation>
    </message>
    <message>
        <source>A wormhole joins two different hexes.</source>
        <translation>Lubang cacing menghubungkan dua heks yang berlainan.</translation>
    </message>
    <message>
        <source>By way of</source>
        <translation>Melalui</translation>
    </message>
    <message>
        <source>Wounds lost by each group</source>
        <translation>Luka hilang setiap kumpulan</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Pengubah</translation>
    </message>
    <message>
        <source>The losses must have a number for each group of the target.</source>
        <translation>Masukkan luka yang hilang bagi setiap kumpulan sasaran.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 of the target has only %n wound(s) to lose.</source>
        <translation>
            <numerusform>Kumpulan %1 sasaran hanya berbaki %n luka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap in inches</source>
        <translation>Jarak dalam inci</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unit</translation>
    </message>
    <message>
        <source>A stratagem needs a name.</source>
        <translation>Stratagem memerlukan nama.</translation>
    </message>
    <message>
        <source>More than %1 rolls are owed, so the last are passed over.</source>
        <translation>Lebih daripada %1 balingan tertunggak, jadi yang terakhir dilangkau.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %n dice, so %2 cannot fail.</source>
        <translation>
            <numerusform>%1 membaling %n dadu, jadi %2 tidak mungkin gagal.</numerusform>
        </translation>
    </message>
    <message>
        <source>A reminder needs some words.</source>
        <translation>Isi teks peringatan.</translation>
    </message>
    <message>
        <source>Minutes used</source>
        <translation>Minit digunakan</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Senjata</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Taraf</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Misi</translation>
    </message>
    <message>
        <source>Other matched play</source>
        <translation>Matched play lain</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>digunakan</translation>
    </message>
    <message>
        <source>off</source>
        <translation>dimatikan</translation>
    </message>
    <message>
        <source>unread</source>
        <translation>tidak dibaca</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>tidak berkenaan</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Kesan</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>serangan %1</translation>
    </message>
    <message>
        <source>Army and detachment rules</source>
        <translation>Peraturan tentera dan detasmen</translation>
    </message>
    <message>
        <source>Last result: %1</source>
        <translation>Hasil terakhir: %1</translation>
    </message>
    <message>
        <source>No other order slays more.</source>
        <translation>Urutan ini sudah paling banyak membunuh.</translation>
    </message>
    <message>
        <source>The weapons are now in the order that slays most.</source>
        <translation>Senjata kini dalam urutan yang paling banyak membunuh.</translation>
    </message>
    <message>
        <source>Tap a weapon to leave it out, its count to use fewer, or a number to see why.</source>
        <translation>Ketik senjata untuk ketepikan, bilangannya untuk kurangkan, atau nombor untuk lihat kiraannya.</translation>
    </message>
    <message>
        <source>Roll %1 for the Strength of %2. What is the total?</source>
        <translation>Baling %1 untuk Kekuatan %2. Berapa jumlahnya?</translation>
    </message>
    <message>
        <source>%1 into %2.</source>
        <translation>%1 terhadap %2.</translation>
    </message>
    <message>
        <source>The last roll, with any re-rolls: %1</source>
        <translation>Balingan terakhir, termasuk balingan semula: %1</translation>
    </message>
    <message>
        <source>one save</source>
        <translation>satu save</translation>
    </message>
    <message>
        <source>one die of the last roll</source>
        <translation>satu dadu balingan terakhir</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Hasilnya</translation>
    </message>
    <message>
        <source>Abilities read: %1. Not understood: %2.</source>
        <translation>Keupayaan yang dibaca: %1. Tidak difahami: %2.</translation>
    </message>
    <message>
        <source>Abilities read: %1.</source>
        <translation>Keupayaan yang dibaca: %1.</translation>
    </message>
    <message>
        <source>Marks an enemy unit</source>
        <translation>Menanda unit musuh</translation>
    </message>
    <message>
        <source>Once a battle</source>
        <translation>Sekali setiap pertempuran</translation>
    </message>
    <message>
        <source>Asks: %1</source>
        <translation>Bertanya: %1</translation>
    </message>
    <message>
        <source>The list does not give its text.</source>
        <translation>Senarai tidak memberikan teksnya.</translation>
    </message>
    <message>
        <source>Not understood.</source>
        <translation>Tidak difahami.</translation>
    </message>
    <message>
        <source>The rest is not understood.</source>
        <translation>Selebihnya tidak difahami.</translation>
    </message>
    <message>
        <source>A core rule, known by its name.</source>
        <translation>Peraturan teras, dikenali melalui namanya.</translation>
    </message>
    <message>
        <source>It changes no attack.</source>
        <translation>Tiada kesan pada serangan.</translation>
    </message>
    <message>
        <source>The unit’s numbers already include it.</source>
        <translation>Sudah termasuk dalam statistik unit.</translation>
    </message>
    <message>
        <source>Corrected by you.</source>
        <translation>Anda telah betulkan.</translation>
    </message>
    <message>
        <source>Re-roll none yet.</source>
        <translation>Jangan baling semula dahulu.</translation>
    </message>
    <message>
        <source>One failed die is re-rolled</source>
        <translation>Satu dadu yang gagal dibaling semula</translation>
    </message>
    <message>
        <source>Conversion, critical on %1</source>
        <translation>Conversion, kritikal pada %1</translation>
    </message>
    <message>
        <source>A critical wound has AP %1: %2</source>
        <translation>Luka kritikal mempunyai AP %1: %2</translation>
    </message>
    <message>
        <source>The first roll below average is re-rolled</source>
        <translation>Balingan pertama di bawah purata dibaling semula</translation>
    </message>
    <message>
        <source>Re-roll one failure.</source>
        <translation>Baling semula satu yang gagal.</translation>
    </message>
    <message>
        <source>Re-roll one other failure.</source>
        <translation>Baling semula satu lagi yang gagal.</translation>
    </message>
    <message>
        <source>Re-roll one failed die that has not been re-rolled.</source>
        <translation>Baling semula satu dadu gagal yang belum dibaling semula.</translation>
    </message>
    <message>
        <source>Re-roll the %1 for that attack’s damage.</source>
        <translation>Baling semula %1 untuk kerosakan serangan itu.</translation>
    </message>
    <message>
        <source>Damage re-rolled: %1</source>
        <translation>Kerosakan dibaling semula: %1</translation>
    </message>
    <message>
        <source>Each %1 has AP %2.</source>
        <translation>Setiap %1 mempunyai AP %2.</translation>
    </message>
    <message>
        <source>Each %1 adds %2 to its damage.</source>
        <translation>Setiap %1 menambah %2 pada kerosakannya.</translation>
    </message>
    <message>
        <source>Save on %1.</source>
        <translation>Save pada %1.</translation>
    </message>
    <message>
        <source>%1 of %2 re-rolled saves fail</source>
        <translation>%1 daripada %2 save yang dibaling semula gagal</translation>
    </message>
    <message>
        <source>Re-roll the lowest die.</source>
        <translation>Baling semula dadu terendah.</translation>
    </message>
    <message>
        <source>Saves of 1 are re-rolled</source>
        <translation>Save yang dapat 1 dibaling semula</translation>
    </message>
    <message>
        <source>Failed saves are re-rolled</source>
        <translation>Save yang gagal dibaling semula</translation>
    </message>
    <message>
        <source>%1: ignored</source>
        <translation>%1: diabaikan</translation>
    </message>
    <message>
        <source>%1 is once a battle, and has been used.</source>
        <translation>%1 hanya sekali setiap pertempuran, dan sudah digunakan.</translation>
    </message>
    <message>
        <source>Command Re-rolls, by player</source>
        <translation>Command Re-roll, mengikut pemain</translation>
    </message>
    <message>
        <source>stratagem</source>
        <translation>stratagem</translation>
    </message>
    <message>
        <source>Engaged Monster or Vehicle</source>
        <translation>Monster atau Vehicle yang bertarung</translation>
    </message>
    <message>
        <source>No unit or army here has the rule “%1”.</source>
        <translation>Tiada unit atau tentera di sini yang mempunyai peraturan “%1”.</translation>
    </message>
    <message>
        <source>The reading of %1 is corrected</source>
        <translation>Tafsiran %1 dibetulkan</translation>
    </message>
    <message>
        <source>Correct a rule’s reading</source>
        <translation>Betulkan tafsiran</translation>
    </message>
    <message>
        <source>%1: against which unit?</source>
        <translation>%1: terhadap unit yang mana?</translation>
    </message>
    <message>
        <source>%1: rules</source>
        <translation>%1: peraturan</translation>
    </message>
    <message>
        <source>Declare a rule once, and it counts in every attack until it ends.</source>
        <translation>Isytiharkan sekali, dan peraturan terpakai pada setiap serangan hingga tamat.</translation>
    </message>
    <message>
        <source>Those shown can be declared now. Adjust has the rest.</source>
        <translation>Yang dipaparkan boleh diisytiharkan sekarang. Selebihnya ada dalam Laras.</translation>
    </message>
    <message>
        <source>End: %1</source>
        <translation>Tamatkan: %1</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>Ditanda: %1</translation>
    </message>
    <message>
        <source>In force: %1.</source>
        <translation>Berkuat kuasa: %1.</translation>
    </message>
    <message>
        <source>%1 is not declared at this point of the turn.</source>
        <translation>%1 tidak boleh diisytiharkan pada ketika ini.</translation>
    </message>
    <message>
        <source>%1 declares %2 against %3</source>
        <translation>%1 mengisytiharkan %2 terhadap %3</translation>
    </message>
    <message>
        <source>%1 declares %2</source>
        <translation>%1 mengisytiharkan %2</translation>
    </message>
    <message>
        <source>%1 declares %2 for %3</source>
        <translation>%1 mengisytiharkan %2 untuk %3</translation>
    </message>
    <message>
        <source>%1 has no rule “%2” to declare.</source>
        <translation>%1 tiada peraturan “%2” untuk diisytiharkan.</translation>
    </message>
    <message>
        <source>That unit does not have the rule.</source>
        <translation>Unit itu tidak mempunyai peraturan tersebut.</translation>
    </message>
    <message>
        <source>A rule is declared for a unit of your own, and against one of the enemy’s.</source>
        <translation>Peraturan diisytiharkan untuk unit sendiri, dan terhadap unit musuh.</translation>
    </message>
    <message>
        <source>%1 is not in force.</source>
        <translation>%1 tidak berkuat kuasa.</translation>
    </message>
    <message>
        <source>%1 ends %2</source>
        <translation>%1 menamatkan %2</translation>
    </message>
    <message>
        <source>At most %1 rules can be in force at once.</source>
        <translation>Paling banyak %1 peraturan boleh berkuat kuasa serentak.</translation>
    </message>
    <message>
        <source>Declare a rule</source>
        <translation>Isytiharkan peraturan</translation>
    </message>
    <message>
        <source>Whose rule</source>
        <translation>Pemilik peraturan</translation>
    </message>
    <message>
        <source>For the unit</source>
        <translation>Untuk unit</translation>
    </message>
    <message>
        <source>Against the unit</source>
        <translation>Terhadap unit</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Tempoh</translation>
    </message>
    <message>
        <source>As the rule says</source>
        <translation>Mengikut peraturan</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Tamatkan sekarang</translation>
    </message>
    <message>
        <source>These rules take the Damage past the limit of %1.</source>
        <translation>Peraturan ini menjadikan Kerosakan melebihi had %1.</translation>
    </message>
    <message>
        <source>Add to the Hit roll</source>
        <translation>Tambah pada balingan kena</translation>
    </message>
    <message>
        <source>Add to the Wound roll</source>
        <translation>Tambah pada balingan luka</translation>
    </message>
    <message>
        <source>Improve BS or WS</source>
        <translation>Tingkatkan BS atau WS</translation>
    </message>
    <message>
        <source>Add to Attacks</source>
        <translation>Tambah pada Serangan</translation>
    </message>
    <message>
        <source>%1 A</source>
        <translation>%1 A</translation>
    </message>
    <message>
        <source>Add to Strength</source>
        <translation>Tambah pada Kekuatan</translation>
    </message>
    <message>
        <source>%1 S</source>
        <translation>%1 S</translation>
    </message>
    <message>
        <source>Improve AP</source>
        <translation>Tingkatkan AP</translation>
    </message>
    <message>
        <source>%1 AP</source>
        <translation>%1 AP</translation>
    </message>
    <message>
        <source>Add to Damage</source>
        <translation>Tambah pada Kerosakan</translation>
    </message>
    <message>
        <source>%1 D</source>
        <translation>%1 D</translation>
    </message>
    <message>
        <source>Add to Toughness</source>
        <translation>Tambah pada Ketahanan</translation>
    </message>
    <message>
        <source>%1 T</source>
        <translation>%1 T</translation>
    </message>
    <message>
        <source>Improve the armour save</source>
        <translation>Tingkatkan save perisai</translation>
    </message>
    <message>
        <source>%1 to the save</source>
        <translation>%1 pada save</translation>
    </message>
    <message>
        <source>Add to Wounds</source>
        <translation>Tambah pada Luka</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>Add to OC</source>
        <translation>Tambah pada OC</translation>
    </message>
    <message>
        <source>%1 OC</source>
        <translation>%1 OC</translation>
    </message>
    <message>
        <source>Improve AP on a critical wound</source>
        <translation>Tingkatkan AP pada luka kritikal</translation>
    </message>
    <message>
        <source>%1 AP on a critical wound</source>
        <translation>%1 AP pada luka kritikal</translation>
    </message>
    <message>
        <source>Add to Damage on a critical wound</source>
        <translation>Tambah Kerosakan pada luka kritikal</translation>
    </message>
    <message>
        <source>%1 D on a critical wound</source>
        <translation>%1 D pada luka kritikal</translation>
    </message>
    <message>
        <source>Set BS or WS</source>
        <translation>Tetapkan BS atau WS</translation>
    </message>
    <message>
        <source>Hits on %1+</source>
        <translation>Kena pada %1+</translation>
    </message>
    <message>
        <source>Set Attacks</source>
        <translation>Tetapkan Serangan</translation>
    </message>
    <message>
        <source>A becomes %1</source>
        <translation>A menjadi %1</translation>
    </message>
    <message>
        <source>Set Strength</source>
        <translation>Tetapkan Kekuatan</translation>
    </message>
    <message>
        <source>S becomes %1</source>
        <translation>S menjadi %1</translation>
    </message>
    <message>
        <source>Set AP</source>
        <translation>Tetapkan AP</translation>
    </message>
    <message>
        <source>AP becomes %1</source>
        <translation>AP menjadi %1</translation>
    </message>
    <message>
        <source>Set Damage</source>
        <translation>Tetapkan Kerosakan</translation>
    </message>
    <message>
        <source>D becomes %1</source>
        <translation>D menjadi %1</translation>
    </message>
    <message>
        <source>Set Toughness</source>
        <translation>Tetapkan Ketahanan</translation>
    </message>
    <message>
        <source>T becomes %1</source>
        <translation>T menjadi %1</translation>
    </message>
    <message>
        <source>Set the armour save</source>
        <translation>Tetapkan save perisai</translation>
    </message>
    <message>
        <source>%1+ save</source>
        <translation>Save %1+</translation>
    </message>
    <message>
        <source>Set Wounds</source>
        <translation>Tetapkan Luka</translation>
    </message>
    <message>
        <source>W becomes %1</source>
        <translation>W menjadi %1</translation>
    </message>
    <message>
        <source>Set OC</source>
        <translation>Tetapkan OC</translation>
    </message>
    <message>
        <source>OC becomes %1</source>
        <translation>OC menjadi %1</translation>
    </message>
    <message>
        <source>Critical hits on</source>
        <translation>Kena kritikal pada</translation>
    </message>
    <message>
        <source>Critical hits on %1+</source>
        <translation>Kena kritikal pada %1+</translation>
    </message>
    <message>
        <source>Critical wounds on</source>
        <translation>Luka kritikal pada</translation>
    </message>
    <message>
        <source>Critical wounds on %1+</source>
        <translation>Luka kritikal pada %1+</translation>
    </message>
    <message>
        <source>%1+ invulnerable</source>
        <translation>Kebal %1+</translation>
    </message>
    <message>
        <source>Feel No Pain %1+</source>
        <translation>Feel No Pain %1+</translation>
    </message>
    <message>
        <source>Feel No Pain on mortal wounds</source>
        <translation>Feel No Pain terhadap luka maut</translation>
    </message>
    <message>
        <source>Feel No Pain %1+ on mortals</source>
        <translation>Feel No Pain %1+ terhadap luka maut</translation>
    </message>
    <message>
        <source>Damage reduced by %1</source>
        <translation>Kerosakan ditolak %1</translation>
    </message>
    <message>
        <source>Gain a weapon ability</source>
        <translation>Dapat keupayaan senjata</translation>
    </message>
    <message>
        <source>Re-roll 1s to hit</source>
        <translation>Baling semula dadu 1 untuk kena</translation>
    </message>
    <message>
        <source>Re-roll 1s to wound</source>
        <translation>Baling semula dadu 1 untuk luka</translation>
    </message>
    <message>
        <source>Re-roll 1s for damage</source>
        <translation>Baling semula dadu 1 untuk kerosakan</translation>
    </message>
    <message>
        <source>Re-roll 1s to save</source>
        <translation>Baling semula dadu 1 untuk save</translation>
    </message>
    <message>
        <source>Re-roll saves</source>
        <translation>Baling semula save</translation>
    </message>
    <message>
        <source>Re-roll one hit</source>
        <translation>Baling semula satu dadu kena</translation>
    </message>
    <message>
        <source>Re-roll one wound</source>
        <translation>Baling semula satu dadu luka</translation>
    </message>
    <message>
        <source>Re-roll one damage roll</source>
        <translation>Baling semula satu balingan kerosakan</translation>
    </message>
    <message>
        <source>Ignore Hit modifiers</source>
        <translation>Abaikan pengubah kena</translation>
    </message>
    <message>
        <source>Ignore BS and WS modifiers</source>
        <translation>Abaikan pengubah BS dan WS</translation>
    </message>
    <message>
        <source>Ignore Wound modifiers</source>
        <translation>Abaikan pengubah luka</translation>
    </message>
    <message>
        <source>Halve OC</source>
        <translation>Separuh OC</translation>
    </message>
    <message>
        <source>“%1” is not a weapon ability that Tableside knows.</source>
        <translation>“%1” bukan keupayaan senjata yang dikenali Tableside.</translation>
    </message>
    <message>
        <source>“%1” takes no words or dice.</source>
        <translation>“%1” tidak menerima perkataan atau dadu.</translation>
    </message>
    <message>
        <source>“%1” needs a number other than 0.</source>
        <translation>“%1” memerlukan nombor selain 0.</translation>
    </message>
    <message>
        <source>“%1” needs a number from %2 to %3.</source>
        <translation>“%1” memerlukan nombor dari %2 hingga %3.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Perubahan</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombor</translation>
    </message>
    <message>
        <source>Ability or dice</source>
        <translation>Keupayaan atau dadu</translation>
    </message>
    <message>
        <source>Not understood</source>
        <translation>Tidak difahami</translation>
    </message>
    <message>
        <source>When it attacks</source>
        <translation>Apabila menyerang</translation>
    </message>
    <message>
        <source>When it is attacked</source>
        <translation>Apabila diserang</translation>
    </message>
    <message>
        <source>On markers</source>
        <translation>Pada penanda</translation>
    </message>
    <message>
        <source>The whole unit</source>
        <translation>Seluruh unit</translation>
    </message>
    <message>
        <source>The bearer only</source>
        <translation>Pembawa sahaja</translation>
    </message>
    <message>
        <source>Friends in range</source>
        <translation>Rakan dalam jarak</translation>
    </message>
    <message>
        <source>A chosen friend</source>
        <translation>Rakan yang dipilih</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>Seluruh tentera</translation>
    </message>
    <message>
        <source>led</source>
        <translation>diketuai</translation>
    </message>
    <message>
        <source>after a charge</source>
        <translation>selepas serbuan</translation>
    </message>
    <message>
        <source>stationary</source>
        <translation>pegun</translation>
    </message>
    <message>
        <source>in half range</source>
        <translation>dalam separuh jarak</translation>
    </message>
    <message>
        <source>below strength</source>
        <translation>bawah kekuatan asal</translation>
    </message>
    <message>
        <source>below half</source>
        <translation>bawah separuh</translation>
    </message>
    <message>
        <source>on a marker</source>
        <translation>pada penanda</translation>
    </message>
    <message>
        <source>foe below strength</source>
        <translation>musuh bawah kekuatan asal</translation>
    </message>
    <message>
        <source>foe below half</source>
        <translation>musuh bawah separuh</translation>
    </message>
    <message>
        <source>foe Battle-shocked</source>
        <translation>musuh kena Battle-shock</translation>
    </message>
    <message>
        <source>foe on a marker</source>
        <translation>musuh pada penanda</translation>
    </message>
    <message>
        <source>S above T</source>
        <translation>S melebihi T</translation>
    </message>
    <message>
        <source>S below T</source>
        <translation>S di bawah T</translation>
    </message>
    <message>
        <source>Damage 1</source>
        <translation>Kerosakan 1</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sentiasa</translation>
    </message>
    <message>
        <source>One attack</source>
        <translation>Satu serangan</translation>
    </message>
    <message>
        <source>This phase</source>
        <translation>Fasa ini</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Giliran ini</translation>
    </message>
    <message>
        <source>Until your next turn</source>
        <translation>Hingga giliran anda berikutnya</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Pusingan ini</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>Sepanjang pertempuran</translation>
    </message>
    <message>
        <source>Either turn</source>
        <translation>Mana-mana giliran</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Giliran anda</translation>
    </message>
    <message>
        <source>The opponent’s turn</source>
        <translation>Giliran lawan</translation>
    </message>
    <message>
        <source>ranged</source>
        <translation>jarak jauh</translation>
    </message>
    <message>
        <source>not if %1</source>
        <translation>bukan jika %1</translation>
    </message>
    <message>
        <source>not against %1</source>
        <translation>bukan terhadap %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>bukan %1</translation>
    </message>
    <message numerus="yes">
        <source>at %n wound(s) or fewer</source>
        <translation>
            <numerusform>pada %n luka atau kurang</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Perubahan</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Dikira</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Membantu</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Hanya jika</translation>
    </message>
    <message>
        <source>Not if</source>
        <translation>Bukan jika</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>Hanya terhadap</translation>
    </message>
    <message>
        <source>Not against</source>
        <translation>Bukan terhadap</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Hanya untuk</translation>
    </message>
    <message>
        <source>Not for</source>
        <translation>Bukan untuk</translation>
    </message>
    <message>
        <source>Only these weapons</source>
        <translation>Senjata ini sahaja</translation>
    </message>
    <message>
        <source>Not these weapons</source>
        <translation>Bukan senjata ini</translation>
    </message>
    <message>
        <source>Wounds left, at most</source>
        <translation>Baki luka, paling banyak</translation>
    </message>
    <message>
        <source>Ask the players whether</source>
        <translation>Tanya pemain sama ada</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Pilihan</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>Sebagai ganti</translation>
    </message>
    <message>
        <source>Declared in</source>
        <translation>Diisytiharkan dalam</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Kesan</translation>
    </message>
    <message>
        <source>“all”, or a list of the ids of effects</source>
        <translation>“all”, atau senarai ID kesan</translation>
    </message>
    <message>
        <source>No effect has the id “%1”.</source>
        <translation>Tiada kesan dengan ID “%1”.</translation>
    </message>
    <message>
        <source>army rule</source>
        <translation>peraturan tentera</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Secara manual</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Jarak jauh</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Dihidupkan</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Diketepikan</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Jarak jauh</translation>
    </message>
    <message>
        <source>it is in range</source>
        <translation>dalam jarak</translation>
    </message>
    <message>
        <source>it is in use</source>
        <translation>sedang digunakan</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Terima</translation>
    </message>
    <message>
        <source>Correct an ability</source>
        <translation>Betulkan keupayaan</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>Tambah kesan</translation>
    </message>
    <message>
        <source>A correction holds for every unit with the same text.</source>
        <translation>Pembetulan terpakai bagi setiap unit dengan teks yang sama.</translation>
    </message>
    <message>
        <source>Understood only in part.</source>
        <translation>Difahami sebahagian sahaja.</translation>
    </message>
    <message>
        <source>Back to the app’s reading</source>
        <translation>Guna semula tafsiran aplikasi</translation>
    </message>
    <message>
        <source>It changes no attack</source>
        <translation>Tidak mengubah serangan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Tap or type the weapon ability.</source>
        <translation>Ketik atau taip keupayaan senjata.</translation>
    </message>
    <message>
        <source>Adjust, or enter out of turn</source>
        <translation>Laras, atau catat di luar giliran</translation>
    </message>
    <message>
        <source>Edit entry %1: %2</source>
        <translation>Edit entri %1: %2</translation>
    </message>
    <message>
        <source>Remove entry %1: %2</source>
        <translation>Buang entri %1: %2</translation>
    </message>
    <message>
        <source>Insert before entry %1: %2</source>
        <translation>Sisip sebelum entri %1: %2</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Tetapkan: %1</translation>
    </message>
    <message>
        <source>Fill in the entry.</source>
        <translation>Lengkapkan entri.</translation>
    </message>
    <message>
        <source>No number changes.</source>
        <translation>Tiada nombor berubah.</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>tambah %1</translation>
    </message>
    <message>
        <source>Roll 1 die</source>
        <translation>Baling 1 dadu</translation>
    </message>
    <message>
        <source>Roll %1 dice</source>
        <translation>Baling %1 dadu</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 menyerang</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>Penyerang</translation>
    </message>
    <message>
        <source>keeps the higher</source>
        <translation>ambil tertinggi</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kad</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 bertahan</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>Pembela</translation>
    </message>
    <message>
        <source>may re-roll one</source>
        <translation>boleh baling semula satu</translation>
    </message>
    <message>
        <source>rolls one</source>
        <translation>baling satu</translation>
    </message>
    <message>
        <source>adds a die</source>
        <translation>tambah satu dadu</translation>
    </message>
    <message>
        <source>The land</source>
        <translation>Wilayah</translation>
    </message>
    <message>
        <source>Battle in %1</source>
        <translation>Pertempuran di %1</translation>
    </message>
    <message>
        <source>The land is taken</source>
        <translation>Wilayah jatuh</translation>
    </message>
    <message>
        <source>Both armies go</source>
        <translation>Kedua-dua tentera gugur</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 kekal</translation>
    </message>
    <message>
        <source>Give up, or lay siege</source>
        <translation>Mengalah, atau kepung</translation>
    </message>
    <message>
        <source>This epoch</source>
        <translation>Zaman ini</translation>
    </message>
    <message>
        <source>Still to be called</source>
        <translation>Belum dipanggil</translation>
    </message>
    <message>
        <source>Most monuments</source>
        <translation>Monumen terbanyak</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>%1 pada akhirnya</translation>
    </message>
    <message>
        <source>Most armies</source>
        <translation>Tentera terbanyak</translation>
    </message>
    <message>
        <source>Defender +1</source>
        <translation>Pembela +1</translation>
    </message>
    <message>
        <source>A second die</source>
        <translation>Dadu kedua</translation>
    </message>
    <message>
        <source>One re-roll</source>
        <translation>Sekali baling semula</translation>
    </message>
    <message>
        <source>Whose total is higher?</source>
        <translation>Jumlah siapa lebih tinggi?</translation>
    </message>
    <message>
        <source>Enter the dice</source>
        <translation>Masukkan dadu</translation>
    </message>
    <message>
        <source>Bonuses…</source>
        <translation>Bonus…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>%1 rolled</source>
        <translation>Dadu %1</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Betulkan…</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Lepaskan</translation>
    </message>
    <message>
        <source>Actions left: %1</source>
        <translation>Baki tindakan: %1</translation>
    </message>
    <message>
        <source>Most territories</source>
        <translation>Wilayah terbanyak</translation>
    </message>
    <message>
        <source>First to reach it</source>
        <translation>Pertama sampai</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Cuba lagi</translation>
    </message>
    <message>
        <source>Allow anyway</source>
        <translation>Benarkan juga</translation>
    </message>
    <message>
        <source>Everything is saved as you go. The Setup tab lists what to lay out.</source>
        <translation>Semuanya disimpan secara automatik. Lihat tab Persediaan untuk menyusun permainan.</translation>
    </message>
    <message>
        <source>These fields mean nothing where they stand, and are ignored: %1</source>
        <translation>Medan ini tidak berkenaan di situ, jadi diabaikan: %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Lagi</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hingga %1</translation>
    </message>
    <message>
        <source>The comeback</source>
        <translation>Kebangkitan</translation>
    </message>
    <message>
        <source>Longest in front</source>
        <translation>Paling lama mendahului</translation>
    </message>
    <message>
        <source>%1 in round %2</source>
        <translation>%1 dalam pusingan %2</translation>
    </message>
    <message numerus="yes">
        <source>By %n point(s)</source>
        <translation>
            <numerusform>Beza %n mata</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 j %2 min</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Barang</translation>
    </message>
    <message>
        <source>Each cube’s chance at the next growth. Tap a place to change it.</source>
        <translation>Peluang setiap kiub keluar pada fasa tambah barangan nanti. Ketik petak untuk mengubahnya.</translation>
    </message>
    <message>
        <source>What is in this place?</source>
        <translation>Apa isi petak ini?</translation>
    </message>
    <message>
        <source>Still bidding</source>
        <translation>Masih membida</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Dapat tempat</translation>
    </message>
    <message>
        <source>pays %1</source>
        <translation>bayar %1</translation>
    </message>
    <message>
        <source>Actions taken</source>
        <translation>Tindakan dipilih</translation>
    </message>
    <message>
        <source>Build order</source>
        <translation>Giliran membina</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>Giliran menghantar</translation>
    </message>
    <message>
        <source>Longest delivery</source>
        <translation>Penghantaran terjauh</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) in round %1</source>
        <translation>
            <numerusform>%n laluan dalam pusingan %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Dearest bid</source>
        <translation>Bidaan termahal</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Chance, and with a re-roll</source>
        <translation>Peluang, dan jika baling semula</translation>
    </message>
    <message>
        <source>wounds</source>
        <translation>luka</translation>
    </message>
    <message>
        <source>slain</source>
        <translation>terbunuh</translation>
    </message>
    <message>
        <source>Attack anyway</source>
        <translation>Serang juga</translation>
    </message>
    <message>
        <source>Casualties only</source>
        <translation>Korban sahaja</translation>
    </message>
    <message>
        <source>Reminders for this phase</source>
        <translation>Peringatan untuk fasa ini</translation>
    </message>
    <message>
        <source>Pin a note…</source>
        <translation>Semat nota…</translation>
    </message>
    <message>
        <source>Roll all the rest</source>
        <translation>Baling selebihnya</translation>
    </message>
    <message>
        <source>%1’s clock</source>
        <translation>Jam %1</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>masa tamat</translation>
    </message>
    <message>
        <source>tap to stop</source>
        <translation>ketik untuk henti</translation>
    </message>
    <message>
        <source>tap to run</source>
        <translation>ketik untuk mula</translation>
    </message>
    <message>
        <source>Concede…</source>
        <translation>Mengalah…</translation>
    </message>
    <message>
        <source>Shocked</source>
        <translation>Shocked</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>Menaiki</translation>
    </message>
    <message>
        <source>Can still act</source>
        <translation>Masih boleh bertindak</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n wound(s)</source>
        <translation>
            <numerusform>%1: %n luka</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Defender: roll %n dice.</source>
        <translation>
            <numerusform>Pembela: baling %n dadu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Defender: re-roll the next %n dice, from the lowest up.</source>
        <translation>
            <numerusform>Pembela: baling semula %n dadu seterusnya, dari yang terendah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Feel No Pain on %1.</source>
        <translation>Feel No Pain pada %1.</translation>
    </message>
    <message numerus="yes">
        <source>Attacker: roll %n dice.</source>
        <translation>
            <numerusform>Penyerang: baling %n dadu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each is safe on %1.</source>
        <translation>Setiap satu selamat pada %1.</translation>
    </message>
    <message>
        <source>--edition takes 10 or 11.</source>
        <translation>--edition menerima 10 atau 11.</translation>
    </message>
    <message>
        <source>Find datasheets by name.</source>
        <translation>Cari helaian data mengikut nama.</translation>
    </message>
    <message>
        <source>Give the odds for two typed lines, or two units’ names.</source>
        <translation>Kira peluang bagi dua baris yang ditaip, atau dua nama unit.</translation>
    </message>
    <message>
        <source>“units” needs --catalogue DIR.</source>
        <translation>“units” memerlukan --catalogue DIR.</translation>
    </message>
    <message>
        <source>“%1” is taken as %2, of %3.</source>
        <translation>“%1” dianggap sebagai %2, daripada %3.</translation>
    </message>
    <message>
        <source>A unit shoots or fights, but not both in one attack.</source>
        <translation>Dalam satu serangan, unit hanya boleh menembak atau bertarung.</translation>
    </message>
    <message>
        <source>No unit is called “%1”.</source>
        <translation>Tiada unit bernama “%1”.</translation>
    </message>
    <message>
        <source>Typed units</source>
        <translation>Unit yang ditaip</translation>
    </message>
    <message>
        <source>Saved as “%1”. Type that name to use it again.</source>
        <translation>Disimpan sebagai “%1”. Taip nama itu untuk menggunakannya lagi.</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Kekuatan penuh</translation>
    </message>
    <message>
        <source>Models %1, wounds %2</source>
        <translation>Model %1, luka %2</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Ketua</translation>
    </message>
    <message>
        <source>Wargear</source>
        <translation>Kelengkapan</translation>
    </message>
    <message>
        <source>No added leader</source>
        <translation>Tiada ketua tambahan</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 daripada %2</translation>
    </message>
    <message>
        <source>Units and recent lines</source>
        <translation>Unit dan baris terkini</translation>
    </message>
    <message>
        <source>%1 Left out of the odds.</source>
        <translation>%1 Tidak dikira.</translation>
    </message>
    <message>
        <source>Type numbers, or a unit’s name</source>
        <translation>Taip nombor, atau nama unit</translation>
    </message>
    <message>
        <source>The links of “%1” lead round in a circle.</source>
        <translation>Pautan “%1” merujuk kembali kepada dirinya.</translation>
    </message>
    <message>
        <source>Only other factions than “%1” have a unit of this name.</source>
        <translation>Unit dengan nama ini hanya ada dalam puak selain “%1”.</translation>
    </message>
    <message>
        <source>Its statistics are from the catalogue “%1”. Check that this is its faction.</source>
        <translation>Statistiknya daripada katalog “%1”. Pastikan puaknya betul.</translation>
    </message>
    <message>
        <source>It is not a zip archive, or it is damaged or cut short.</source>
        <translation>Fail ini bukan arkib zip, atau sudah rosak atau terpotong.</translation>
    </message>
    <message>
        <source>It has no catalogues (.cat, .gst or .json) in it.</source>
        <translation>Tiada katalog (.cat, .gst atau .json) di dalamnya.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 catalogues.</source>
        <translation>Kandungannya melebihi had %1 katalog.</translation>
    </message>
    <message>
        <source>The catalogue may change “%1” in a way that cannot be worked out. Check it.</source>
        <translation>Katalog mungkin mengubah “%1” dengan cara yang tidak dapat dikira. Sila semak.</translation>
    </message>
    <message>
        <source>The catalogue names no default for one choice, so “%1” is taken.</source>
        <translation>Satu pilihan dalam katalog tiada nilai lalai, jadi “%1” digunakan.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 choices.</source>
        <translation>“%1” mempunyai lebih daripada %2 pilihan.</translation>
    </message>
    <message>
        <source>It has %1 of “%2”, since its datasheet does not allow %3 here.</source>
        <translation>Unit ini ada %1 “%2”, kerana helaian datanya tidak membenarkan %3 di sini.</translation>
    </message>
    <message>
        <source>Its datasheet does not allow a size of %1, so the size is %2.</source>
        <translation>Helaian datanya tidak membenarkan saiz %1, jadi saiznya %2.</translation>
    </message>
    <message>
        <source>“%1” is not understood.</source>
        <translation>“%1” tidak difahami.</translation>
    </message>
    <message>
        <source>“%1” says again what the line has said.</source>
        <translation>“%1” mengulang apa yang sudah ada dalam baris itu.</translation>
    </message>
    <message>
        <source>The target still needs %1, as in “5x T4 3+ W2”.</source>
        <translation>Sasaran masih memerlukan %1, seperti “5x T4 3+ W2”.</translation>
    </message>
    <message>
        <source>%1 still needs %2, as in “20 3+ S4 AP-1 D1”.</source>
        <translation>%1 masih memerlukan %2, seperti “20 3+ S4 AP-1 D1”.</translation>
    </message>
    <message>
        <source>From “%1”</source>
        <translation>Daripada “%1”</translation>
    </message>
    <message>
        <source>The opening %1 is taken as the number of models.</source>
        <translation>Nombor %1 di awal dianggap sebagai bilangan model.</translation>
    </message>
    <message>
        <source>“D3” is taken as Damage 3. For the die, type “Dmg D3”.</source>
        <translation>“D3” dianggap Damage 3. Untuk dadu, taip “Dmg D3”.</translation>
    </message>
    <message>
        <source>“D6” is taken as a die. For Damage 6, type “Dmg 6”.</source>
        <translation>“D6” dianggap dadu. Untuk Damage 6, taip “Dmg 6”.</translation>
    </message>
    <message>
        <source>A typed line may have %1 characters at most.</source>
        <translation>Satu baris boleh mengandungi paling banyak %1 aksara.</translation>
    </message>
    <message>
        <source>Mission pack</source>
        <translation>Pek misi</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Pek baharu</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Kad baharu</translation>
    </message>
    <message>
        <source>What to track…</source>
        <translation>Apa yang dicatat…</translation>
    </message>
    <message>
        <source>Best unit</source>
        <translation>Unit terbaik</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tuah</translation>
    </message>
    <message>
        <source>%1 wounds dealt, %2 expected</source>
        <translation>%1 luka dikenakan, %2 dijangka</translation>
    </message>
    <message>
        <source>It has no mission cards under data/core.</source>
        <translation>Tiada kad misi di bawah data/core.</translation>
    </message>
    <message>
        <source>An award is due at a moment that Tableside does not know: %1</source>
        <translation>Tableside tidak mengenali masa bagi satu ganjaran: %1</translation>
    </message>
    <message>
        <source>“%1” has a count of %2, so it is left out.</source>
        <translation>Bilangan “%1” ialah %2, jadi diabaikan.</translation>
    </message>
    <message>
        <source>It is a web page, but not a list that BattleScribe exported.</source>
        <translation>Ini halaman web, tetapi bukan senarai yang dieksport oleh BattleScribe.</translation>
    </message>
    <message>
        <source>The list does not say which “%1” it joins.</source>
        <translation>Senarai tidak menyatakan “%1” yang mana disertainya.</translation>
    </message>
    <message>
        <source>The remark on line %1 is left out: “%2”.</source>
        <translation>Catatan pada baris %1 diabaikan: “%2”.</translation>
    </message>
    <message>
        <source>The list does not count its models, so their number is taken to be %1.</source>
        <translation>Senarai tidak menyatakan bilangan modelnya, jadi bilangannya dianggap %1.</translation>
    </message>
    <message>
        <source>The list has lost its indents or bullets, so its models are a guess. Check its size.</source>
        <translation>Senarai kehilangan inden atau bulet, jadi modelnya hanya anggaran. Semak saiznya.</translation>
    </message>
    <message>
        <source>The catalogue gives it no weapon by default.</source>
        <translation>Katalog tidak memberinya senjata secara lalai.</translation>
    </message>
    <message>
        <source>Score and CP</source>
        <translation>Skor dan CP</translation>
    </message>
    <message>
        <source>Also wounds</source>
        <translation>Luka juga</translation>
    </message>
    <message>
        <source>Every move and attack</source>
        <translation>Setiap gerakan dan serangan</translation>
    </message>
    <message>
        <source>Rest of the turn</source>
        <translation>Baki giliran</translation>
    </message>
    <message>
        <source>What to track</source>
        <translation>Apa yang dicatat</translation>
    </message>
    <message>
        <source>Its effect: %1.</source>
        <translation>Kesannya: %1.</translation>
    </message>
    <message>
        <source>Some of its text is not applied to attacks.</source>
        <translation>Sebahagian teksnya tidak digunakan pada serangan.</translation>
    </message>
    <message>
        <source>Once a turn</source>
        <translation>Sekali segiliran</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>Teksnya</translation>
    </message>
    <message>
        <source>Before the battle ends, enter painted armies under Score.</source>
        <translation>Sebelum pertempuran tamat, masukkan tentera bercat dalam Skor.</translation>
    </message>
    <message>
        <source>Draw two cards a turn, not up to two</source>
        <translation>Cabut dua kad setiap giliran, bukan hingga dua</translation>
    </message>
    <message>
        <source>Marker 1 is %1’s home, and marker %2 is %3’s.</source>
        <translation>Penanda 1 ialah pangkalan %1, dan penanda %2 pangkalan %3.</translation>
    </message>
    <message>
        <source>provisional</source>
        <translation>sementara</translation>
    </message>
    <message>
        <source>Score the cards</source>
        <translation>Kira mata kad</translation>
    </message>
    <message>
        <source>%1 does not have %2 in play.</source>
        <translation>%1 tidak memegang %2.</translation>
    </message>
    <message>
        <source>That award of %1 is not due now.</source>
        <translation>Ganjaran %1 itu belum tiba masanya.</translation>
    </message>
    <message>
        <source>%1 has scored for that already.</source>
        <translation>%1 sudah mendapat mata untuk itu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n award(s).</source>
        <translation>
            <numerusform>%1 ada %n ganjaran.</numerusform>
        </translation>
    </message>
    <message>
        <source>That award of %1 scores only once.</source>
        <translation>Ganjaran %1 itu dikira sekali sahaja.</translation>
    </message>
    <message>
        <source>This battle has no mission pack.</source>
        <translation>Pertempuran ini tiada pek misi.</translation>
    </message>
    <message>
        <source>%1 goes to the scoring</source>
        <translation>%1 beralih ke pengiraan skor</translation>
    </message>
    <message>
        <source>Score a card</source>
        <translation>Kira mata satu kad</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kad</translation>
    </message>
    <message>
        <source>Its award</source>
        <translation>Ganjarannya</translation>
    </message>
    <message>
        <source>Go to the scoring</source>
        <translation>Ke pengiraan skor</translation>
    </message>
    <message>
        <source>Which primary mission?</source>
        <translation>Misi primer yang mana?</translation>
    </message>
    <message>
        <source>Which force disposition?</source>
        <translation>Force disposition yang mana?</translation>
    </message>
    <message>
        <source>Tactical cards, or two Fixed ones?</source>
        <translation>Kad Taktikal, atau dua kad Tetap?</translation>
    </message>
    <message>
        <source>Tactical</source>
        <translation>Taktikal</translation>
    </message>
    <message>
        <source>draw each turn</source>
        <translation>cabut setiap giliran</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s). Tap what you drew, or let the app draw.</source>
        <translation>
            <numerusform>Cabut %n kad. Ketik kad yang anda dapat, atau biar aplikasi cabutkan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>Cabut untuk saya</translation>
    </message>
    <message>
        <source>Draw no more</source>
        <translation>Jangan cabut lagi</translation>
    </message>
    <message>
        <source>Award %1</source>
        <translation>Ganjaran %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 atau lebih</translation>
    </message>
    <message>
        <source>Tap each award that was earned.</source>
        <translation>Ketik setiap ganjaran yang diperoleh.</translation>
    </message>
    <message>
        <source>No award is due now.</source>
        <translation>Tiada ganjaran sekarang.</translation>
    </message>
    <message>
        <source>The mission pack has no such card as “%1”.</source>
        <translation>Kad “%1” tiada dalam pek misi.</translation>
    </message>
    <message>
        <source>Give a force disposition or a primary.</source>
        <translation>Beri force disposition atau misi primer.</translation>
    </message>
    <message>
        <source>%1 takes the disposition %2</source>
        <translation>%1 memilih disposition %2</translation>
    </message>
    <message>
        <source>%1’s primary is %2.</source>
        <translation>Misi primer %1 ialah %2.</translation>
    </message>
    <message>
        <source>Fixed secondaries are two different cards.</source>
        <translation>Sekunder Tetap ialah dua kad yang berbeza.</translation>
    </message>
    <message>
        <source>%1 cannot be taken as a Fixed card.</source>
        <translation>%1 tidak boleh diambil sebagai kad Tetap.</translation>
    </message>
    <message>
        <source>Secondaries are chosen before the battle.</source>
        <translation>Sekunder dipilih sebelum pertempuran.</translation>
    </message>
    <message>
        <source>%1 plays Tactical secondaries</source>
        <translation>%1 memilih sekunder Taktikal</translation>
    </message>
    <message>
        <source>%1 takes the Fixed cards %2</source>
        <translation>%1 mengambil kad Tetap %2</translation>
    </message>
    <message>
        <source>%1 plays Fixed secondaries, and draws no cards.</source>
        <translation>%1 memilih sekunder Tetap, jadi tidak mencabut kad.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n card(s) to draw.</source>
        <translation>
            <numerusform>%1 ada %n kad untuk dicabut.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds %2 already.</source>
        <translation>%1 sudah memegang %2.</translation>
    </message>
    <message>
        <source>%1 has been discarded.</source>
        <translation>%1 sudah dibuang.</translation>
    </message>
    <message>
        <source>%1 draws no more cards</source>
        <translation>%1 tidak mencabut kad lagi</translation>
    </message>
    <message>
        <source>%1 draws %2</source>
        <translation>%1 mencabut %2</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Discard and draw</source>
        <translation>Buang dan cabut</translation>
    </message>
    <message>
        <source>Shuffle back and draw</source>
        <translation>Kocok semula dan cabut</translation>
    </message>
    <message>
        <source>%1 has scored, and goes by itself.</source>
        <translation>%1 sudah memberi mata, dan dibuang secara automatik.</translation>
    </message>
    <message>
        <source>Cards are discarded at the end of your own turn.</source>
        <translation>Kad dibuang pada akhir giliran anda sendiri.</translation>
    </message>
    <message>
        <source>New Orders is for your own Command phase.</source>
        <translation>New Orders hanya untuk fasa Perintah anda sendiri.</translation>
    </message>
    <message>
        <source>%1 cannot be changed for nothing now.</source>
        <translation>%1 tidak boleh ditukar secara percuma sekarang.</translation>
    </message>
    <message>
        <source>%1 holds no Tactical card %2.</source>
        <translation>%1 tidak memegang kad Taktikal %2.</translation>
    </message>
    <message>
        <source>%1 shuffles %2 back</source>
        <translation>%1 mengocok semula %2</translation>
    </message>
    <message>
        <source>%1 discards %2</source>
        <translation>%1 membuang %2</translation>
    </message>
    <message>
        <source>Primary mission</source>
        <translation>Misi primer</translation>
    </message>
    <message>
        <source>Force disposition</source>
        <translation>Force disposition</translation>
    </message>
    <message>
        <source>Fixed or Tactical</source>
        <translation>Tetap atau Taktikal</translation>
    </message>
    <message>
        <source>Fixed cards</source>
        <translation>Kad Tetap</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Cabut kad</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Buang kad</translation>
    </message>
    <message>
        <source>End of Command</source>
        <translation>Akhir Perintah</translation>
    </message>
    <message>
        <source>End of the turn</source>
        <translation>Akhir giliran</translation>
    </message>
    <message>
        <source>End of the battle</source>
        <translation>Akhir pertempuran</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Mana-mana</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Tetap</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>Markers held</source>
        <translation>Penanda dikuasai</translation>
    </message>
    <message>
        <source>Markers held, not home</source>
        <translation>Penanda selain pangkalan</translation>
    </message>
    <message>
        <source>Your home held</source>
        <translation>Kuasai pangkalan anda</translation>
    </message>
    <message>
        <source>Their home held</source>
        <translation>Kuasai pangkalan lawan</translation>
    </message>
    <message>
        <source>More markers than they hold</source>
        <translation>Penanda melebihi lawan</translation>
    </message>
    <message>
        <source>Markers taken this turn</source>
        <translation>Penanda baharu giliran ini</translation>
    </message>
    <message>
        <source>Units destroyed this turn</source>
        <translation>Unit musnah giliran ini</translation>
    </message>
    <message>
        <source>More destroyed than lost last turn</source>
        <translation>Musnah melebihi kehilangan lalu</translation>
    </message>
    <message>
        <source>It is not a mission pack.</source>
        <translation>Ini bukan pek misi.</translation>
    </message>
    <message>
        <source>This mission pack needs a newer Tableside.</source>
        <translation>Pek misi ini memerlukan Tableside yang lebih baharu.</translation>
    </message>
    <message>
        <source>Each card needs a name of its own.</source>
        <translation>Setiap kad perlu ada nama yang berbeza.</translation>
    </message>
    <message>
        <source>An award’s last round comes before its first.</source>
        <translation>Pusingan akhir ganjaran lebih awal daripada pusingan mulanya.</translation>
    </message>
    <message>
        <source>A match-up needs the primary “%1”.</source>
        <translation>Satu padanan memerlukan misi primer “%1”.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Bagi setiap satu</translation>
    </message>
    <message>
        <source>From round</source>
        <translation>Dari pusingan</translation>
    </message>
    <message>
        <source>To round</source>
        <translation>Hingga pusingan</translation>
    </message>
    <message>
        <source>At most, each time</source>
        <translation>Maksimum, setiap kali</translation>
    </message>
    <message>
        <source>At most, in all</source>
        <translation>Maksimum, semuanya</translation>
    </message>
    <message>
        <source>Only one of group</source>
        <translation>Satu sahaja daripada kumpulan</translation>
    </message>
    <message>
        <source>Secondaries</source>
        <translation>Sekunder</translation>
    </message>
    <message>
        <source>The board counts</source>
        <translation>Kiraan papan</translation>
    </message>
    <message>
        <source>May be Fixed</source>
        <translation>Boleh Tetap</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Teks</translation>
    </message>
    <message>
        <source>At most, a round</source>
        <translation>Maksimum, sepusingan</translation>
    </message>
    <message>
        <source>When drawn</source>
        <translation>Apabila dicabut</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Ganjaran</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Penghargaan</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 ditambah.</translation>
    </message>
    <message>
        <source>This mission pack is for %1th edition.</source>
        <translation>Pek misi ini untuk edisi ke-%1.</translation>
    </message>
    <message>
        <source>%1 can use %2.</source>
        <translation>%1 boleh menggunakan %2.</translation>
    </message>
    <message>
        <source>%1 can react with %2.</source>
        <translation>%1 boleh membalas dengan %2.</translation>
    </message>
    <message>
        <source>Modifiers for</source>
        <translation>Pengubah untuk</translation>
    </message>
    <message>
        <source>All weapons</source>
        <translation>Semua senjata</translation>
    </message>
    <message>
        <source>Keep this turn</source>
        <translation>Kekal giliran ini</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Rosak</translation>
    </message>
    <message>
        <source>Failed saves, at %1 damage each</source>
        <translation>Save gagal, %1 kerosakan setiap satu</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2: roll %n dice. On a 6, pick each unit within 6″.</source>
        <translation>
            <numerusform>%1 mempunyai %2: baling %n dadu. Jika 6, pilih setiap unit dalam 6″.</numerusform>
        </translation>
    </message>
    <message>
        <source>No more reminders of %1</source>
        <translation>Tiada lagi peringatan tentang %1</translation>
    </message>
    <message>
        <source>Reminders of %1 are back</source>
        <translation>Peringatan tentang %1 dikembalikan</translation>
    </message>
    <message>
        <source>At the start: %1.</source>
        <translation>Pada permulaan: %1.</translation>
    </message>
    <message>
        <source>Before the phase ends: %1.</source>
        <translation>Sebelum fasa tamat: %1.</translation>
    </message>
    <message>
        <source>Silence: %1</source>
        <translation>Senyapkan: %1</translation>
    </message>
    <message>
        <source>in later battles too</source>
        <translation>untuk pertempuran lain juga</translation>
    </message>
    <message>
        <source>Bring back: %1</source>
        <translation>Kembalikan: %1</translation>
    </message>
    <message>
        <source>Silence a reminder</source>
        <translation>Senyapkan peringatan</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Senyap</translation>
    </message>
    <message>
        <source>%1 of %2 places</source>
        <translation>%1 daripada %2 tempat</translation>
    </message>
    <message>
        <source>yet to shoot: %1</source>
        <translation>belum menembak: %1</translation>
    </message>
    <message>
        <source>Lose wounds…</source>
        <translation>Tolak luka…</translation>
    </message>
    <message>
        <source>%1 joins it</source>
        <translation>%1 menyertainya</translation>
    </message>
    <message>
        <source>T%1 %2 W%3 OC%4</source>
        <translation>T%1 %2 W%3 OC%4</translation>
    </message>
    <message>
        <source>T%1 %2</source>
        <translation>T%1 %2</translation>
    </message>
    <message>
        <source>Tap a unit for it to join, or a transport for it to ride in.</source>
        <translation>Ketik unit untuk disertai, atau pengangkut untuk dinaiki.</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 VP</translation>
    </message>
    <message>
        <source>%1: scored %2</source>
        <translation>%1: dapat %2</translation>
    </message>
    <message>
        <source>if its text allows</source>
        <translation>jika teksnya membenarkan</translation>
    </message>
    <message>
        <source>%1 joins only a unit that is led by: %2.</source>
        <translation>%1 hanya menyertai unit yang diketuai oleh: %2.</translation>
    </message>
    <message>
        <source>%1 joins only: %2.</source>
        <translation>%1 hanya menyertai: %2.</translation>
    </message>
    <message>
        <source>%1 already has %2.</source>
        <translation>%1 sudah mempunyai %2.</translation>
    </message>
    <message>
        <source>%1 cannot carry: %2.</source>
        <translation>%1 tidak boleh membawa: %2.</translation>
    </message>
    <message>
        <source>By round: %1</source>
        <translation>Ikut pusingan: %1</translation>
    </message>
    <message>
        <source>%1 is %2 to %3, not %4.</source>
        <translation>%1 mesti %2 hingga %3, bukan %4.</translation>
    </message>
    <message>
        <source>Mi-TO attacks</source>
        <translation>Mi-TO menyerang</translation>
    </message>
    <message>
        <source>Mi-TO defends</source>
        <translation>Mi-TO bertahan</translation>
    </message>
    <message>
        <source>Give the game’s title.</source>
        <translation>Masukkan nama permainan.</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Tarikh</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hari ini</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Semalam</translation>
    </message>
    <message>
        <source>Give the date as year-month-day, no later than %1.</source>
        <translation>Masukkan tarikh (tahun-bulan-hari), selewat-lewatnya %1.</translation>
    </message>
    <message>
        <source>Type each player’s numbers. Enter goes on to the next.</source>
        <translation>Taip nombor setiap pemain. Tekan Enter untuk ke ruang seterusnya.</translation>
    </message>
    <message>
        <source>Some numbers are still blank.</source>
        <translation>Masih ada nombor yang kosong.</translation>
    </message>
    <message>
        <source>%1 behind after %2</source>
        <translation>Ketinggalan %1 selepas %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Dari %1 hingga %2</translation>
    </message>
    <message>
        <source>Greatest gain</source>
        <translation>Kenaikan terbesar</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dalam %2</translation>
    </message>
    <message>
        <source>After round</source>
        <translation>Selepas pusingan</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Skor akhir</translation>
    </message>
    <message>
        <source>%1 does not have the best score.</source>
        <translation>Skor %1 bukan yang terbaik.</translation>
    </message>
    <message>
        <source>The result: %1</source>
        <translation>Keputusan: %1</translation>
    </message>
    <message>
        <source>The numbers of %1 are missing.</source>
        <translation>Nombor untuk %1 tiada.</translation>
    </message>
    <message>
        <source>End with a result</source>
        <translation>Tamatkan dengan keputusan</translation>
    </message>
    <message>
        <source>A tie goes to</source>
        <translation>Pemenang jika seri</translation>
    </message>
    <message>
        <source>Score from the board</source>
        <translation>Kira mata daripada papan</translation>
    </message>
    <message>
        <source>Only the draft, the call and the score</source>
        <translation>Hanya pilih kad, panggil, mata</translation>
    </message>
    <message>
        <source>The attacker rolls 2 dice at +%1, and %2 rolls %3 at +%4.</source>
        <translation>Penyerang membaling 2 dadu dengan +%1, dan %2 membaling %3 dengan +%4.</translation>
    </message>
    <message>
        <source>%1 holds none of these: %2.</source>
        <translation>%1 tidak memiliki satu pun: %2.</translation>
    </message>
    <message>
        <source>First place this epoch’s region tokens.</source>
        <translation>Letakkan token rantau zaman ini dahulu.</translation>
    </message>
    <message>
        <source>Which kingdom do you play?</source>
        <translation>Anda mahu main kerajaan yang mana?</translation>
    </message>
    <message>
        <source>A kingdom</source>
        <translation>Kerajaan</translation>
    </message>
    <message>
        <source>without noting its card</source>
        <translation>tanpa mencatat kadnya</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>zaman %1</translation>
    </message>
    <message>
        <source>After epoch</source>
        <translation>Selepas zaman</translation>
    </message>
    <message>
        <source>Those standings take %1 armies, and a player has %2.</source>
        <translation>Taraf itu memerlukan %1 tentera, tetapi setiap pemain hanya ada %2.</translation>
    </message>
    <message>
        <source>The token of %1 is not known yet.</source>
        <translation>Token %1 belum diketahui.</translation>
    </message>
    <message>
        <source>On the score track</source>
        <translation>Pada trek skor</translation>
    </message>
    <message>
        <source>Ask for region tokens</source>
        <translation>Tanya token rantau</translation>
    </message>
    <message>
        <source>As an epoch starts</source>
        <translation>Pada awal zaman</translation>
    </message>
    <message>
        <source>When one is scored</source>
        <translation>Apabila dikira</translation>
    </message>
    <message>
        <source>The suggested names are from players’ reports. Your box may differ.</source>
        <translation>Nama cadangan ini daripada laporan pemain. Kotak anda mungkin berbeza.</translation>
    </message>
    <message>
        <source>%1 is on the board</source>
        <translation>%1 ditambah pada papan</translation>
    </message>
    <message>
        <source>What is the region called?</source>
        <translation>Apa nama rantau ini?</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Tanpa nama</translation>
    </message>
    <message>
        <source>Do you hold a kingdom? Play it first.</source>
        <translation>Ada kad kerajaan? Main dahulu.</translation>
    </message>
    <message>
        <source>Tokens cannot retreat to a rival’s segment.</source>
        <translation>Token tidak boleh berundur ke segmen lawan.</translation>
    </message>
    <message>
        <source>What does it cost, and what becomes of the pieces?</source>
        <translation>Berapa kosnya, dan apa jadi pada buahnya?</translation>
    </message>
    <message>
        <source>No source gives the terms. Take them from your box, or agree them.</source>
        <translation>Syaratnya tidak diketahui. Rujuk kotak anda, atau putuskan bersama.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Harga</translation>
    </message>
    <message>
        <source>Paid to the holder</source>
        <translation>Dibayar kepada pemilik</translation>
    </message>
    <message>
        <source>Its port stays</source>
        <translation>Portnya kekal</translation>
    </message>
    <message>
        <source>Its buildings go</source>
        <translation>Bangunannya dibuang</translation>
    </message>
    <message>
        <source>Its tokens go to</source>
        <translation>Token dipindah ke</translation>
    </message>
    <message>
        <source>The supply</source>
        <translation>Bekalan</translation>
    </message>
    <message>
        <source>Each spare token attacks a segment of its own, and %1 has been tried.</source>
        <translation>Setiap token lebihan menyerang segmen yang berlainan, dan %1 sudah dicuba.</translation>
    </message>
    <message>
        <source>wins a tie</source>
        <translation>menang jika seri</translation>
    </message>
    <message>
        <source>The segment</source>
        <translation>Segmen</translation>
    </message>
    <message>
        <source>There are %1 Paradox X, and the players would hold %2.</source>
        <translation>Hanya ada %1 Paradox X, tetapi pemain akan memegang %2.</translation>
    </message>
    <message>
        <source>The board has %1 hexes, and the players would hold %2.</source>
        <translation>Papan mempunyai %1 heks, tetapi pemain akan memegang %2.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>The lowest score wins</source>
        <translation>Skor terendah menang</translation>
    </message>
    <message>
        <source>A round’s points</source>
        <translation>Mata satu pusingan</translation>
    </message>
    <message>
        <source>One player’s points</source>
        <translation>Mata seorang pemain</translation>
    </message>
    <message>
        <source>What does each player score in round %1?</source>
        <translation>Berapa mata setiap pemain dalam pusingan %1?</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Tamatkan permainan</translation>
    </message>
    <message>
        <source>with the scores so far</source>
        <translation>dengan skor setakat ini</translation>
    </message>
    <message>
        <source>The lowest score wins.</source>
        <translation>Skor terendah menang.</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>Skor tertinggi menang.</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Permainan lain</translation>
    </message>
    <message>
        <source>Each bid must beat the last, so %1 and %2 cannot both have bid %3.</source>
        <translation>Setiap bidaan mesti mengatasi yang sebelumnya, jadi %1 dan %2 tidak boleh sama-sama membida %3.</translation>
    </message>
    <message>
        <source>%1 if first or second</source>
        <translation>%1 jika pertama atau kedua</translation>
    </message>
    <message>
        <source>Expenses are %1, and income is %2.</source>
        <translation>Perbelanjaan %1, pendapatan %2.</translation>
    </message>
    <message>
        <source>Take from the bank: %1.</source>
        <translation>Ambil daripada bank: %1.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 mengambil %2.</translation>
    </message>
    <message>
        <source>%1 pays %2.</source>
        <translation>%1 membayar %2.</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>ambil %1</translation>
    </message>
    <message>
        <source>pay %1</source>
        <translation>bayar %1</translation>
    </message>
    <message>
        <source>Keep the money in chips</source>
        <translation>Guna cip untuk wang</translation>
    </message>
    <message>
        <source>Keep full books</source>
        <translation>Catat akaun penuh</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Sekali gus</translation>
    </message>
    <message>
        <source>Everyone has built</source>
        <translation>Semua sudah membina</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>Penghantaran</translation>
    </message>
    <message>
        <source>How many shares does each player issue?</source>
        <translation>Berapa saham yang diterbitkan setiap pemain?</translation>
    </message>
    <message>
        <source>Which action does each player take?</source>
        <translation>Apa tindakan pilihan setiap pemain?</translation>
    </message>
    <message>
        <source>Build in turn, and pay the bank.</source>
        <translation>Bina mengikut giliran, dan bayar kepada bank.</translation>
    </message>
    <message>
        <source>What does each player’s track cost?</source>
        <translation>Berapa kos landasan setiap pemain?</translation>
    </message>
    <message>
        <source>What do the moves that are left bring each player?</source>
        <translation>Berapa hasil baki penghantaran setiap pemain?</translation>
    </message>
    <message>
        <source>Everyone’s shares</source>
        <translation>Saham semua</translation>
    </message>
    <message>
        <source>Everyone’s actions</source>
        <translation>Tindakan semua</translation>
    </message>
    <message>
        <source>Everyone’s track</source>
        <translation>Landasan semua</translation>
    </message>
    <message>
        <source>Income gained</source>
        <translation>Tambahan pendapatan</translation>
    </message>
    <message>
        <source>Everyone’s moves</source>
        <translation>Penghantaran semua</translation>
    </message>
    <message>
        <source>Income reduction to come</source>
        <translation>Potongan pendapatan nanti</translation>
    </message>
    <message>
        <source>%1 owes only %2.</source>
        <translation>%1 hanya perlu membayar %2.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message numerus="yes">
        <source>Then grow the goods, with %n dice for each side.</source>
        <translation>
            <numerusform>Kemudian tambah barangan, dengan %n dadu setiap bahagian.</numerusform>
        </translation>
    </message>
    <message>
        <source>Short by $</source>
        <translation>Kurang $</translation>
    </message>
    <message>
        <source>Each player takes 20 track markers and %1. Tableside keeps their 2 shares, engine 1 and income 0.</source>
        <translation>Setiap pemain mengambil 20 penanda landasan dan %1. Tableside mencatat 2 saham, enjin 1 dan pendapatan 0 mereka.</translation>
    </message>
    <message>
        <source>upkeep %1</source>
        <translation>belanja %1</translation>
    </message>
    <message>
        <source>Short by $…</source>
        <translation>Kurang $…</translation>
    </message>
    <message>
        <source>By how much is each player short?</source>
        <translation>Setiap pemain kurang berapa?</translation>
    </message>
    <message>
        <source>Everyone can pay</source>
        <translation>Semua mampu membayar</translation>
    </message>
    <message>
        <source>All who tie</source>
        <translation>Semua yang seri</translation>
    </message>
    <message>
        <source>Look up a game’s rules.</source>
        <translation>Cari peraturan sesuatu permainan.</translation>
    </message>
    <message>
        <source>No topic has those words.</source>
        <translation>Tiada topik yang sepadan.</translation>
    </message>
    <message>
        <source>a rules summary</source>
        <translation>ringkasan peraturan</translation>
    </message>
    <message>
        <source>the rulebook</source>
        <translation>buku peraturan</translation>
    </message>
    <message>
        <source>other players and programs</source>
        <translation>pemain dan program lain</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Sumber: %1.</translation>
    </message>
    <message>
        <source>No source settles all of this.</source>
        <translation>Sebahagiannya belum disahkan oleh mana-mana sumber.</translation>
    </message>
    <message>
        <source>From the army list.</source>
        <translation>Daripada senarai tentera.</translation>
    </message>
    <message>
        <source>not entered yet</source>
        <translation>belum dimasukkan</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>tiada had</translation>
    </message>
    <message>
        <source>Tableside’s own way</source>
        <translation>cara Tableside sendiri</translation>
    </message>
    <message>
        <source>Another empire</source>
        <translation>Empayar lain</translation>
    </message>
    <message>
        <source>Income</source>
        <comment>in Nn</comment>
        <translation>Pendapatan</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <comment>a player</comment>
        <translation>%1 membayar %2</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>scored</comment>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Teach us the game</source>
        <translation>Ajar kami bermain</translation>
    </message>
    <message>
        <source>Join a city or your own track, never a rival’s. Mark new links and towns. An unfinished link that you do not extend loses its owner.</source>
        <translation>Sambung ke bandar atau landasan sendiri, bukan landasan lawan. Tanda laluan dan pekan baharu. Laluan belum siap yang tidak disambung hilang pemiliknya.</translation>
    </message>
    <message>
        <source>List the Age of Steam maps.</source>
        <translation>Senaraikan peta Age of Steam.</translation>
    </message>
    <message>
        <source>In a line</source>
        <translation>Ringkasnya</translation>
    </message>
    <message>
        <source>%1 tiles instead of %2</source>
        <translation>%1 jubin, bukan %2</translation>
    </message>
    <message>
        <source>the dearest free</source>
        <translation>yang termahal percuma</translation>
    </message>
    <message>
        <source>the Engineer’s fees</source>
        <translation>fi Jurutera</translation>
    </message>
    <message>
        <source>deliver over %1 links this round</source>
        <translation>hantar melalui %1 laluan pada pusingan ini</translation>
    </message>
    <message>
        <source>raise the engine in both move rounds</source>
        <translation>naik taraf enjin pada kedua-dua giliran hantar</translation>
    </message>
    <message>
        <source>a new city in place of one tile</source>
        <translation>bandar baharu sebagai ganti satu jubin</translation>
    </message>
    <message>
        <source>lead the next round, with no auction</source>
        <translation>mendahului pusingan seterusnya, tanpa lelongan</translation>
    </message>
    <message>
        <source>%1 is closed in this round.</source>
        <translation>%1 ditutup pada pusingan ini.</translation>
    </message>
    <message>
        <source>This map has no action %1 for %2 players.</source>
        <translation>Peta ini tiada tindakan %1 untuk %2 pemain.</translation>
    </message>
    <message numerus="yes">
        <source>%n simple tile(s) for %1</source>
        <translation>
            <numerusform>%n jubin tunggal, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>On this map, give the total cost and not the tiles.</source>
        <translation>Pada peta ini, masukkan jumlah kos, bukan jubin.</translation>
    </message>
    <message>
        <source>Tap up to %1 tiles. The dearest is free.</source>
        <translation>Ketik hingga %1 jubin. Yang termahal percuma.</translation>
    </message>
    <message>
        <source>What does your track cost, without the dearest tile?</source>
        <translation>Berapa kos landasan anda, tanpa jubin termahal?</translation>
    </message>
    <message>
        <source>What does your track cost, with the fee?</source>
        <translation>Berapa kos landasan anda, termasuk fi?</translation>
    </message>
    <message>
        <source>may lose %1 income</source>
        <translation>mungkin hilang %1 pendapatan</translation>
    </message>
    <message>
        <source>Keep %2 in cash for the %1.</source>
        <translation>Simpan %2 tunai untuk %1.</translation>
    </message>
    <message>
        <source>The worst %1, %2, would cost %3 income.</source>
        <translation>%1 terburuk, %2, akan memotong %3 pendapatan.</translation>
    </message>
    <message>
        <source>This allows for the worst %1, %2.</source>
        <translation>Ini sudah mengambil kira %1 terburuk, %2.</translation>
    </message>
    <message>
        <source>This side takes %1 dice, not %2.</source>
        <translation>Bahagian ini memerlukan %1 dadu, bukan %2.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice for the light side, and tap them in.</source>
        <translation>
            <numerusform>Baling %n dadu untuk bahagian cerah, dan masukkannya.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then grow the goods, with %n dice for the light side.</source>
        <translation>
            <numerusform>Kemudian tambah barangan, dengan %n dadu untuk bahagian cerah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Temporary Locomotive</source>
        <translation>Lokomotif sementara</translation>
    </message>
    <message>
        <source>Two raises</source>
        <translation>Dua kali naik taraf</translation>
    </message>
    <message>
        <source>Dearest tile free</source>
        <translation>Jubin termahal percuma</translation>
    </message>
    <message>
        <source>A new city takes a tile</source>
        <translation>Bandar baharu dikira satu jubin</translation>
    </message>
    <message>
        <source>Turn Order goes first</source>
        <translation>Urutan Giliran mendahului</translation>
    </message>
    <message>
        <source>Light dice only</source>
        <translation>Dadu cerah sahaja</translation>
    </message>
    <message>
        <source>Display without growth</source>
        <translation>Papan tanpa tambah barangan</translation>
    </message>
    <message>
        <source>Totals only</source>
        <translation>Jumlah sahaja</translation>
    </message>
    <message>
        <source>One link unpaid</source>
        <translation>Satu laluan tidak dibayar</translation>
    </message>
    <message>
        <source>There is no growth phase.</source>
        <translation>Tiada fasa tambah barangan.</translation>
    </message>
    <message>
        <source>Some hexes show their own price, from $6 up.</source>
        <translation>Sesetengah heks menunjukkan harganya sendiri, dari $6 ke atas.</translation>
    </message>
    <message>
        <source>Locomotive does not raise the engine. Its holder delivers over one more link this round.</source>
        <translation>Lokomotif tidak menaik taraf enjin. Pemegangnya menghantar melalui satu lagi laluan pada pusingan ini.</translation>
    </message>
    <message>
        <source>Locomotive does not raise the engine. Its holder may raise it in both move rounds.</source>
        <translation>Lokomotif tidak menaik taraf enjin. Pemegangnya boleh menaik tarafnya pada kedua-dua giliran hantar.</translation>
    </message>
    <message>
        <source>The Engineer’s dearest tile costs nothing.</source>
        <translation>Jubin termahal Jurutera adalah percuma.</translation>
    </message>
    <message>
        <source>Placing a new city leaves one tile fewer.</source>
        <translation>Meletakkan bandar baharu mengurangkan satu jubin.</translation>
    </message>
    <message>
        <source>Turn Order leads the next round, which has no auction.</source>
        <translation>Urutan Giliran mendahului pusingan seterusnya, yang tiada lelongan.</translation>
    </message>
    <message>
        <source>Growth rolls no dice for the dark side.</source>
        <translation>Tiada dadu dibaling untuk bahagian gelap.</translation>
    </message>
    <message>
        <source>The goods display is filled, although there is no growth phase.</source>
        <translation>Papan barangan diisi walaupun tiada fasa tambah barangan.</translation>
    </message>
    <message>
        <source>Players add up their own track, and enter the total.</source>
        <translation>Pemain mengira sendiri kos landasan, dan memasukkan jumlahnya.</translation>
    </message>
    <message>
        <source>One link of each delivery pays nobody.</source>
        <translation>Satu laluan dalam setiap hantaran tidak membayar sesiapa.</translation>
    </message>
    <message>
        <source>It must have from one to eight terrains.</source>
        <translation>Mesti ada satu hingga lapan rupa bumi.</translation>
    </message>
    <message>
        <source>Each needs a name and an id of its own.</source>
        <translation>Setiap satu memerlukan nama dan id sendiri.</translation>
    </message>
    <message>
        <source>The map has no terrain “%1”.</source>
        <translation>Peta ini tiada rupa bumi “%1”.</translation>
    </message>
    <message>
        <source>It needs two different actions.</source>
        <translation>Dua tindakan yang berbeza diperlukan.</translation>
    </message>
    <message>
        <source>It needs a name, and an amount for each of the die’s six faces.</source>
        <translation>Nama dan amaun bagi setiap enam muka dadu diperlukan.</translation>
    </message>
    <message>
        <source>“%1” and “%2” exclude each other.</source>
        <translation>“%1” dan “%2” tidak boleh digunakan bersama.</translation>
    </message>
    <message>
        <source>Shares, points and dice</source>
        <translation>Saham, mata dan dadu</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Landasan</translation>
    </message>
    <message>
        <source>Growth names these cities. For an empty one it gives the number. A dash is a column with no city.</source>
        <translation>Nama ini digunakan semasa tambah barangan. Jika kosong, nombor digunakan. Tanda sempang bermaksud lajur tanpa bandar.</translation>
    </message>
    <message>
        <source>New cities in play</source>
        <translation>Bandar baharu yang digunakan</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>With %1 players: %2</source>
        <translation>Dengan %1 pemain: %2</translation>
    </message>
    <message>
        <source>as the map’s topic says</source>
        <translation>seperti dalam topik peta</translation>
    </message>
    <message>
        <source>Not on offer</source>
        <translation>Tidak ditawarkan</translation>
    </message>
    <message>
        <source>One of %1 and %2, drawn by lot, is closed in odd rounds, and the other in even rounds.</source>
        <translation>Salah satu daripada %1 dan %2, melalui undian, ditutup pada pusingan ganjil, dan satu lagi pada pusingan genap.</translation>
    </message>
    <message>
        <source>%1 is closed in odd rounds, and %2 in even rounds.</source>
        <translation>%1 ditutup pada pusingan ganjil, dan %2 pada pusingan genap.</translation>
    </message>
    <message>
        <source>%1 takes no track before round %2.</source>
        <translation>%1 tidak menerima landasan sebelum pusingan %2.</translation>
    </message>
    <message>
        <source>%1 costs %2, and counts as a tile and as one section.</source>
        <translation>%1 berharga %2, dan dikira sebagai satu jubin dan satu ruas.</translation>
    </message>
    <message>
        <source>Most in one turn</source>
        <translation>Had dalam satu giliran</translation>
    </message>
    <message>
        <source>%1 for %2 players</source>
        <translation>%1 untuk %2 pemain</translation>
    </message>
    <message>
        <source>%1: before income, one die sets what everyone pays, from 1 to 6: %2. What cash cannot pay comes off income.</source>
        <translation>%1: sebelum pendapatan, satu dadu menetapkan bayaran semua pemain, dari 1 hingga 6: %2. Yang tidak terbayar dipotong daripada pendapatan.</translation>
    </message>
    <message>
        <source>+%1 income</source>
        <translation>+%1 pendapatan</translation>
    </message>
    <message>
        <source>Light, from 1 to 6</source>
        <translation>Cerah, dari 1 hingga 6</translation>
    </message>
    <message>
        <source>Dark, from 1 to 6</source>
        <translation>Gelap, dari 1 hingga 6</translation>
    </message>
    <message>
        <source>Map: %1</source>
        <translation>Peta: %1</translation>
    </message>
    <message>
        <source>This play’s map: %1</source>
        <translation>Peta permainan ini: %1</translation>
    </message>
    <message>
        <source>Id in records</source>
        <translation>Id dalam rekod</translation>
    </message>
    <message>
        <source>With this many players</source>
        <translation>Dengan bilangan pemain ini</translation>
    </message>
    <message>
        <source>Closed in odd rounds</source>
        <translation>Ditutup pada pusingan ganjil</translation>
    </message>
    <message>
        <source>Closed in even rounds</source>
        <translation>Ditutup pada pusingan genap</translation>
    </message>
    <message>
        <source>Drawn by lot at setup</source>
        <translation>Diundi semasa persediaan</translation>
    </message>
    <message>
        <source>Dollars on each face of the die, from 1 to 6</source>
        <translation>Dolar bagi setiap muka dadu, dari 1 hingga 6</translation>
    </message>
    <message>
        <source>Most shares</source>
        <translation>Had saham</translation>
    </message>
    <message>
        <source>Points for each income</source>
        <translation>Mata bagi setiap pendapatan</translation>
    </message>
    <message>
        <source>Points against each share</source>
        <translation>Mata ditolak bagi setiap saham</translation>
    </message>
    <message>
        <source>Growth dice for each player</source>
        <translation>Dadu barangan bagi setiap pemain</translation>
    </message>
    <message>
        <source>Growth dice, whatever the count of players</source>
        <translation>Dadu barangan, tanpa mengira bilangan pemain</translation>
    </message>
    <message>
        <source>Tiles a turn</source>
        <translation>Jubin segiliran</translation>
    </message>
    <message>
        <source>Tiles for the Engineer</source>
        <translation>Jubin untuk Jurutera</translation>
    </message>
    <message>
        <source>Added cost of a coexisting tile</source>
        <translation>Kos tambahan jubin seiring</translation>
    </message>
    <message>
        <source>Added cost of a crossing tile</source>
        <translation>Kos tambahan jubin bersilang</translation>
    </message>
    <message>
        <source>Cost of a town before its exits</source>
        <translation>Kos pekan sebelum cabang</translation>
    </message>
    <message>
        <source>Cost of each exit</source>
        <translation>Kos setiap cabang</translation>
    </message>
    <message>
        <source>Cost of simple to crossing</source>
        <translation>Kos tunggal ke bersilang</translation>
    </message>
    <message>
        <source>Cost of replacing in a town</source>
        <translation>Kos ganti di pekan</translation>
    </message>
    <message>
        <source>Cost of other replacing</source>
        <translation>Kos ganti yang lain</translation>
    </message>
    <message>
        <source>Cost of redirecting</source>
        <translation>Kos ubah arah</translation>
    </message>
    <message>
        <source>Highest printed cost</source>
        <translation>Kos bercetak tertinggi</translation>
    </message>
    <message>
        <source>The map’s own actions</source>
        <translation>Tindakan khas peta</translation>
    </message>
    <message>
        <source>Actions that are not on offer</source>
        <translation>Tindakan yang tidak ditawarkan</translation>
    </message>
    <message>
        <source>Two actions alternate</source>
        <translation>Dua tindakan berselang-seli</translation>
    </message>
    <message>
        <source>Terrain that opens late</source>
        <translation>Rupa bumi yang dibuka lewat</translation>
    </message>
    <message>
        <source>Printed links</source>
        <translation>Laluan bercetak</translation>
    </message>
    <message>
        <source>The fee in all for one tile, two, and so on</source>
        <translation>Jumlah fi bagi satu jubin, dua, dan seterusnya</translation>
    </message>
    <message>
        <source>The Engineer’s own fees</source>
        <translation>Fi khas Jurutera</translation>
    </message>
    <message>
        <source>A levy before income</source>
        <translation>Levi sebelum pendapatan</translation>
    </message>
    <message>
        <source>Every link was paid. On this map one of them should be entered as nobody’s.</source>
        <translation>Semua laluan dibayar. Pada peta ini, satu patut dimasukkan sebagai tiada pemilik.</translation>
    </message>
    <message>
        <source>Raise it again</source>
        <translation>Naik taraf lagi</translation>
    </message>
    <message>
        <source>Income %1 × %2</source>
        <translation>Pendapatan %1 × %2</translation>
    </message>
    <message>
        <source>Income × %1</source>
        <translation>Pendapatan × %1</translation>
    </message>
    <message>
        <source>Shares %1 × %2</source>
        <translation>Saham %1 × %2</translation>
    </message>
    <message>
        <source>Shares × %1</source>
        <translation>Saham × %1</translation>
    </message>
    <message>
        <source>%1 short of the %2</source>
        <translation>Kurang %1 untuk %2</translation>
    </message>
    <message>
        <source>%1 is %2 short of the %3, and loses that much income.</source>
        <translation>%1 kurang %2 untuk %3, dan hilang pendapatan sebanyak itu.</translation>
    </message>
    <message>
        <source>Roll one die for the %1.</source>
        <translation>Baling satu dadu untuk %1.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Selepas %1</translation>
    </message>
    <message>
        <source>%1, income %2</source>
        <translation>%1, pendapatan %2</translation>
    </message>
    <message>
        <source>Die %1</source>
        <translation>Dadu %1</translation>
    </message>
    <message>
        <source>everyone pays %1</source>
        <translation>semua membayar %1</translation>
    </message>
    <message>
        <source>No face of the die makes the %1 %2.</source>
        <translation>Tiada muka dadu yang menjadikan %1 %2.</translation>
    </message>
    <message>
        <source>%1: everyone pays %2 first.</source>
        <translation>%1: semua membayar %2 dahulu.</translation>
    </message>
    <message>
        <source>Short of the levy by $</source>
        <translation>Kurang untuk levi sebanyak $</translation>
    </message>
    <message>
        <source>Fill the goods display with %1 cubes.</source>
        <translation>Isi papan barangan dengan %1 kiub.</translation>
    </message>
    <message>
        <source>A share brings $5 now, costs $1 every round and %1 points at the end. The limit is %2.</source>
        <translation>Satu saham memberi $5 sekarang, berkos $1 setiap pusingan dan %1 mata pada akhirnya. Hadnya %2.</translation>
    </message>
    <message>
        <source>This map has no printed links.</source>
        <translation>Peta ini tiada laluan bercetak.</translation>
    </message>
    <message>
        <source>%1: at most %2 in one turn.</source>
        <translation>%1: paling banyak %2 dalam satu giliran.</translation>
    </message>
    <message>
        <source>The Engineer’s fee for one tile, two, and so on: %1.</source>
        <translation>Fi Jurutera bagi satu jubin, dua, dan seterusnya: %1.</translation>
    </message>
    <message>
        <source>The fee for one tile, two, and so on: %1.</source>
        <translation>Fi bagi satu jubin, dua, dan seterusnya: %1.</translation>
    </message>
    <message>
        <source>This map has no new city %1.</source>
        <translation>Peta ini tiada bandar baharu %1.</translation>
    </message>
    <message>
        <source>No new city is left to place.</source>
        <translation>Tiada lagi bandar baharu untuk diletakkan.</translation>
    </message>
    <message>
        <source>It takes the place of a town and its tile. It is free, but leaves you one tile fewer.</source>
        <translation>Ia menggantikan pekan dan jubinnya. Percuma, tetapi anda kurang satu jubin.</translation>
    </message>
    <message>
        <source>For %1 players</source>
        <translation>Untuk %1 pemain</translation>
    </message>
    <message numerus="yes">
        <source>%1 asks to take back “%2”, and the %n step(s) since.</source>
        <translation>
            <numerusform>%1 meminta untuk menarik balik “%2”, serta %n langkah selepasnya.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stratagems</source>
        <translation>Stratagem</translation>
    </message>
    <message>
        <source>Best order</source>
        <translation>Urutan terbaik</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ketepikan</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Baling dadu</translation>
    </message>
    <message>
        <source>yours: tap to leave</source>
        <translation>milik anda: ketik untuk keluar</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>sudah diambil</translation>
    </message>
    <message>
        <source>Tap another seat to play it on this phone too.</source>
        <translation>Ketik tempat lain untuk memainkannya di telefon ini juga.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Kembali ke permainan</translation>
    </message>
    <message>
        <source>Tap a number to see how it came about.</source>
        <translation>Ketik nombor untuk melihat butirannya.</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Cari peraturan</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Kedudukan</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Tambah baris</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zum</translation>
    </message>
    <message>
        <source>Seats and language</source>
        <translation>Tempat dan bahasa</translation>
    </message>
    <message>
        <source>Tap to take back</source>
        <translation>Ketik untuk membatalkan</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that this phone is on the table’s Wi-Fi, and that the computer is awake and sharing. This page keeps trying.</source>
        <translation>Hos tidak dapat dicapai. Pastikan telefon ini menggunakan Wi-Fi yang sama, dan komputer hidup serta sedang berkongsi. Halaman ini terus mencuba.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the host’s screen again.</source>
        <translation>Pautan ini tidak lagi berfungsi. Imbas semula kod pada skrin hos.</translation>
    </message>
    <message>
        <source>This browser stores nothing, so keep this tab open. If you lose your seat, the host can free it.</source>
        <translation>Pelayar ini tidak menyimpan apa-apa, jadi biarkan tab ini terbuka. Jika tempat anda hilang, hos boleh mengosongkannya.</translation>
    </message>
    <message>
        <source>Someone else was quicker. Look again, and tap again if it still applies.</source>
        <translation>Orang lain lebih cepat. Lihat semula, dan ketik lagi jika masih perlu.</translation>
    </message>
    <message>
        <source>That is no longer on offer. Look again.</source>
        <translation>Pilihan itu sudah tiada. Lihat semula.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hos</translation>
    </message>
    <message>
        <source>Your roll</source>
        <translation>Giliran anda membaling</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>Giliran anda, %1</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Setuju</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>Host asked</source>
        <translation>Hos sudah ditanya</translation>
    </message>
    <message>
        <source>Ask to undo</source>
        <translation>Minta buat asal</translation>
    </message>
    <message>
        <source>once everyone has tapped this</source>
        <translation>setelah semua mengetiknya</translation>
    </message>
    <message>
        <source>Adjust…</source>
        <translation>Laras…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Buat semula</translation>
    </message>
    <message>
        <source>S</source>
        <comment>station</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>B</source>
        <comment>base</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>P</source>
        <comment>port</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>B base, +1 colonies, S station, P port, ☢ deposit, ✦ artifact, α Core, ! exposed.</source>
        <translation>B pangkalan, +1 koloni, S stesen, P Nuclear Port, ☢ deposit, ✦ artifak, α Core, ! terdedah.</translation>
    </message>
    <message>
        <source>This ends the game. Are you sure?</source>
        <translation>Ini menamatkan permainan. Anda pasti?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ya</translation>
    </message>
    <message>
        <source>End the universe for everyone?</source>
        <translation>Tamatkan alam semesta untuk semua?</translation>
    </message>
    <message>
        <source>ousting %1</source>
        <translation>menyingkirkan %1</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Satu lagi</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entri</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Kini</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>drp. %1</translation>
    </message>
    <message>
        <source>Using</source>
        <translation>Guna</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Kena</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Luka</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Pemain %1</translation>
    </message>
    <message>
        <source>That entry has since been changed or taken back. Cancel, and look at the log again.</source>
        <translation>Entri itu telah diubah atau ditarik balik. Batalkan, dan lihat log semula.</translation>
    </message>
    <message>
        <source>On the map: %1 Arrows and Space work too.</source>
        <translation>Pada peta: %1 Anak panah dan Space juga boleh digunakan.</translation>
    </message>
    <message>
        <source>Next universe</source>
        <translation>Alam seterusnya</translation>
    </message>
    <message>
        <source>the last tap</source>
        <translation>ketikan terakhir</translation>
    </message>
    <message>
        <source>Taken back: %1.</source>
        <translation>Ditarik balik: %1.</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>Selesai: %1.</translation>
    </message>
    <message>
        <source>%1 (ours)</source>
        <translation>%1 (kami)</translation>
    </message>
    <message>
        <source>Entry %1 then reads: %2.</source>
        <translation>Entri %1 akan menjadi: %2.</translation>
    </message>
    <message>
        <source>To lay siege, first copy your catapult’s whole track: tap every space’s bonus, in order.</source>
        <translation>Untuk mengepung, salin dahulu seluruh trek katapel anda: ketik bonus setiap petak, mengikut urutan.</translation>
    </message>
    <message>
        <source>If your catapult has more spaces, correct its track on the Box tab.</source>
        <translation>Jika katapel anda ada lebih banyak petak, betulkan treknya pada tab Kotak.</translation>
    </message>
    <message>
        <source>Remove %1’s army.</source>
        <translation>Keluarkan tentera %1.</translation>
    </message>
    <message numerus="yes">
        <source>No land takes a second monument, and the active armies hold %n land(s).</source>
        <translation>
            <numerusform>Satu wilayah hanya boleh ada satu monumen, dan tentera aktif menguasai %n wilayah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The universe ends after %n more.</source>
        <translation>
            <numerusform>Alam semesta tamat selepas %n lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bonuses carry over, and do not decide this universe.</source>
        <translation>Bonus dibawa ke hadapan, dan tidak menentukan pemenang alam semesta ini.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n model(s).</source>
        <translation>
            <numerusform>Keluarkan %n model.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One model has %n wound(s) left.</source>
        <translation>
            <numerusform>Satu model berbaki %n luka.</numerusform>
        </translation>
    </message>
    <message>
        <source>If “%1” applies now, allow it anyway.</source>
        <translation>Jika “%1” terpakai sekarang, benarkan juga.</translation>
    </message>
    <message>
        <source>Roll one at a time. Once %1 have failed, the rest fall on %2 and need %3+.</source>
        <translation>Baling satu demi satu. Selepas %1 gagal, bakinya mengenai %2 dan memerlukan %3+.</translation>
    </message>
    <message>
        <source>Roll one at a time. Once %1 have failed, the rest fall on %2 and count as failed.</source>
        <translation>Baling satu demi satu. Selepas %1 gagal, bakinya mengenai %2 dan dikira gagal.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Bawah sifar</translation>
    </message>
    <message>
        <source>It pays %1 Nn.</source>
        <translation>Ganjarannya %1 Nn.</translation>
    </message>
    <message>
        <source>The next play goes on to Universe %1.</source>
        <translation>Sesi seterusnya diteruskan ke Alam Semesta %1.</translation>
    </message>
    <message>
        <source>%1 + D6; may still charge</source>
        <translation>%1 + D6; masih boleh menyerbu</translation>
    </message>
</context>
<context>
    <name>tableside::TopBar</name>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Buat asal: %1</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Laras</translation>
    </message>
</context>
<context>
    <name>tableside::TopicPage</name>
    <message>
        <source>Topic</source>
        <translation>Topik</translation>
    </message>
    <message>
        <source>No topic has those words.</source>
        <translation>Tiada topik yang sepadan.</translation>
    </message>
    <message>
        <source>Set this at setup</source>
        <translation>Tetapkan semasa persediaan</translation>
    </message>
</context>
<context>
    <name>tableside::WakeLock</name>
    <message>
        <source>A game is being played</source>
        <translation>Permainan sedang berlangsung</translation>
    </message>
</context>
<context>
    <name>tableside::history::BattlePage</name>
    <message>
        <source>History battle</source>
        <translation>Pertempuran History</translation>
    </message>
</context>
<context>
    <name>tableside::history::CardsModel</name>
    <message>
        <source>Add an empire…</source>
        <translation>Tambah empayar…</translation>
    </message>
    <message>
        <source>Tap a line to change it</source>
        <translation>Ketik baris untuk mengubahnya</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Tempat</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Tentera</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Mula dengan</translation>
    </message>
</context>
<context>
    <name>tableside::history::CardsTab</name>
    <message>
        <source>Cards</source>
        <translation>Kad</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kotak</translation>
    </message>
</context>
<context>
    <name>tableside::history::RegionsTab</name>
    <message>
        <source>Regions</source>
        <translation>Rantau</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
</context>
<context>
    <name>tableside::history::SourcesTab</name>
    <message>
        <source>Points</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Points by epoch</source>
        <translation>Mata ikut zaman</translation>
    </message>
</context>
<context>
    <name>tableside::neutronium::MapTab</name>
    <message>
        <source>Map</source>
        <translation>Peta</translation>
    </message>
    <message>
        <source>Neutronium combat</source>
        <translation>Pertempuran Neutronium</translation>
    </message>
</context>
<context>
    <name>tableside::neutronium::MapView</name>
    <message>
        <source>Hex map</source>
        <translation>Peta heks</translation>
    </message>
</context>
<context>
    <name>tableside::neutronium::PiecesSide</name>
    <message>
        <source>Pieces and cards</source>
        <translation>Buah dan kad</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Pangkalan</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artifak</translation>
    </message>
    <message>
        <source>Paradox</source>
        <translation>Paradox</translation>
    </message>
</context>
<context>
    <name>tableside::steam::GoodsBoard</name>
    <message>
        <source>Goods display</source>
        <translation>Papan barangan</translation>
    </message>
</context>
<context>
    <name>tableside::steam::GoodsTab</name>
    <message>
        <source>Goods</source>
        <translation>Barang</translation>
    </message>
</context>
<context>
    <name>tableside::steam::MapEditor</name>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>%1 is deleted. Plays keep their own copy.</source>
        <translation>%1 dipadam. Setiap sesi menyimpan salinannya sendiri.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Peta</translation>
    </message>
    <message>
        <source>Age of Steam maps</source>
        <translation>Peta Age of Steam</translation>
    </message>
    <message>
        <source>Share as a file…</source>
        <translation>Kongsi sebagai fail…</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Setiap perubahan terus disimpan.</translation>
    </message>
    <message>
        <source>This map is built in. Change anything, and you get a copy of your own.</source>
        <translation>Ini peta terbina dalam. Jika diubah, salinan anda sendiri akan dibuat.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>Editor peta</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Buka fail…</translation>
    </message>
    <message>
        <source>Not saved yet. %1</source>
        <translation>Belum disimpan. %1</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Buka fail</translation>
    </message>
    <message>
        <source>A map has no such fields, so these were left out: %1</source>
        <translation>Peta tidak mempunyai medan ini, jadi semuanya diketepikan: %1</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>Disimpan ke %1.</translation>
    </message>
    <message>
        <source>Chips or full books…</source>
        <translation>Cip atau akaun penuh…</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ArmiesScreen</name>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Tentera baharu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Tentera</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Buka senarai…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Tampal senarai</translation>
    </message>
    <message>
        <source>Reading the BSData folder…</source>
        <translation>Membaca folder BSData…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Membaca %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Open, paste or drop an army list. Every change is saved as you make it.</source>
        <translation>Buka, tampal atau seret masuk senarai tentera. Setiap perubahan terus disimpan.</translation>
    </message>
    <message>
        <source>Open an army list</source>
        <translation>Buka senarai tentera</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Senarai ditampal</translation>
    </message>
    <message>
        <source>Dropped list</source>
        <translation>Senarai diseret</translation>
    </message>
    <message>
        <source>There is no text to read. Copy the list in your list builder first.</source>
        <translation>Tiada teks untuk dibaca. Salin senarai dari aplikasi pembina senarai dahulu.</translation>
    </message>
    <message>
        <source>Get datasheets…</source>
        <translation>Dapatkan helaian data…</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ArmyOverview</name>
    <message>
        <source>Army name</source>
        <translation>Nama tentera</translation>
    </message>
    <message>
        <source>Try an attack</source>
        <translation>Cuba serangan</translation>
    </message>
    <message>
        <source>No armies are saved. Open a list, paste one or drop one here, or start a new army.</source>
        <translation>Tiada tentera disimpan. Buka, tampal atau seret senarai ke sini, atau mulakan tentera baharu.</translation>
    </message>
    <message>
        <source>Saved armies</source>
        <translation>Tentera tersimpan</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unit</translation>
    </message>
    <message>
        <source>Add a unit</source>
        <translation>Tambah unit</translation>
    </message>
    <message>
        <source>Delete army</source>
        <translation>Padam tentera</translation>
    </message>
    <message>
        <source>%1. Tap a unit to see or change it.</source>
        <translation>%1. Ketik unit untuk melihat atau mengubahnya.</translation>
    </message>
    <message>
        <source>This army has no units yet.</source>
        <translation>Tentera ini belum ada unit.</translation>
    </message>
    <message>
        <source>Army and detachment rules</source>
        <translation>Peraturan tentera dan detasmen</translation>
    </message>
    <message>
        <source>Not understood: tap one to say what it does</source>
        <translation>Tidak difahami: ketik satu untuk menyatakan kesannya</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ArmyShelf</name>
    <message>
        <source>Added %1.</source>
        <translation>%1 ditambah.</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 dipadam.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Disimpan.</translation>
    </message>
    <message>
        <source>Added a unit. Tap a value to change it.</source>
        <translation>Unit ditambah. Ketik nilai untuk mengubahnya.</translation>
    </message>
    <message>
        <source>This is the copy of %1.</source>
        <translation>Ini salinan %1.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 dibuang.</translation>
    </message>
    <message>
        <source>Undid the last change to %1.</source>
        <translation>Perubahan terakhir pada %1 dibuat asal.</translation>
    </message>
    <message>
        <source>Saved for every unit with the text of %1.</source>
        <translation>Disimpan untuk setiap unit yang mempunyai teks %1.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::AttackPanel</name>
    <message>
        <source>Roll the dice</source>
        <translation>Baling dadu</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Senjata</translation>
    </message>
    <message>
        <source>Best order</source>
        <translation>Urutan terbaik</translation>
    </message>
    <message>
        <source>Modifiers (%1)</source>
        <translation>Pengubah (%1)</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Pengubah</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>%1 terhadap %2</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Kosongkan</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ketepikan</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Betulkan…</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Carta</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::AttackScreen</name>
    <message>
        <source>Attack</source>
        <translation>Serang</translation>
    </message>
    <message>
        <source>Best targets</source>
        <translation>Sasaran terbaik</translation>
    </message>
    <message>
        <source>Other rolls</source>
        <translation>Balingan lain</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tembak</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Tarung</translation>
    </message>
    <message>
        <source>10th</source>
        <translation>Ke-10</translation>
    </message>
    <message>
        <source>11th</source>
        <translation>Ke-11</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Penyerang</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Sasaran</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Utama</translation>
    </message>
    <message>
        <source>Armies…</source>
        <translation>Tentera…</translation>
    </message>
    <message>
        <source>40K attack</source>
        <translation>Serangan 40K</translation>
    </message>
    <message>
        <source>Keep the losses</source>
        <translation>Kekalkan korban</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Tukar pihak</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>%1 terhadap %2</translation>
    </message>
    <message>
        <source>Quick attack</source>
        <translation>Serangan pantas</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Tentera</translation>
    </message>
    <message>
        <source>Save as a unit</source>
        <translation>Simpan sebagai unit</translation>
    </message>
    <message>
        <source>Names are also found in BSData’s datasheets.</source>
        <translation>Nama juga dicari dalam helaian data BSData.</translation>
    </message>
    <message>
        <source>The datasheets were not read. %1</source>
        <translation>Helaian data tidak dapat dibaca. %1</translation>
    </message>
    <message>
        <source>A weapon: 10x A2 BS3+ S4 AP-1 D1, sus 1, reroll wound 1s. Part several weapons with “;”.
A target: 3x T6 2+ W3 4++ 6+++ cover.
A unit: the first letters of its name, such as 10 lamp.</source>
        <translation>Senjata: 10x A2 BS3+ S4 AP-1 D1, sus 1, reroll wound 1s. Pisahkan beberapa senjata dengan “;”.
Sasaran: 3x T6 2+ W3 4++ 6+++ cover.
Unit: huruf-huruf awal namanya, contohnya 10 lamp.</translation>
    </message>
    <message>
        <source>Get datasheets…</source>
        <translation>Dapatkan helaian data…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Save the attacker</source>
        <translation>Simpan penyerang</translation>
    </message>
    <message>
        <source>Save the target</source>
        <translation>Simpan sasaran</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Names are found in your saved armies. With BSData’s datasheets, any unit can be found.</source>
        <translation>Nama dicari dalam tentera yang anda simpan. Dengan helaian data BSData, mana-mana unit boleh ditemui.</translation>
    </message>
    <message>
        <source>Reading the datasheets…</source>
        <translation>Membaca helaian data…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::BestTargetsPage</name>
    <message>
        <source>Best targets</source>
        <translation>Sasaran terbaik</translation>
    </message>
    <message>
        <source>%1: army</source>
        <translation>%1: tentera</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Penyerang</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Sasaran</translation>
    </message>
    <message>
        <source>The points that each unit can expect to destroy, in the open and at full range. A target with no points counts as 100. Tap one to open that attack.</source>
        <translation>Mata yang dijangka dimusnahkan oleh setiap unit, di kawasan terbuka dan pada jarak penuh. Sasaran tanpa mata dikira 100. Ketik untuk membuka serangan itu.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::BoardModel</name>
    <message>
        <source>%1, can act</source>
        <translation>%1, boleh bertindak</translation>
    </message>
    <message>
        <source>%1, can be targeted</source>
        <translation>%1, boleh disasarkan</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::BoardPage</name>
    <message>
        <source>The other army</source>
        <translation>Tukar tentera</translation>
    </message>
    <message>
        <source>%1’s units</source>
        <translation>Unit %1</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::BoardTab</name>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ChangeForm</name>
    <message>
        <source>or dice</source>
        <translation>atau dadu</translation>
    </message>
    <message>
        <source>Remove this change</source>
        <translation>Buang perubahan ini</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::DamageModel</name>
    <message>
        <source>Unit</source>
        <translation>Unit</translation>
    </message>
    <message>
        <source>Wounds dealt</source>
        <translation>Luka dikenakan</translation>
    </message>
    <message>
        <source>Wounds taken</source>
        <translation>Luka diterima</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::DatasheetCard</name>
    <message>
        <source>Abilities</source>
        <translation>Keupayaan</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::DatasheetsDialog</name>
    <message>
        <source>Get datasheets</source>
        <translation>Dapatkan helaian data</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>Guna folder…</translation>
    </message>
    <message>
        <source>Use a zip…</source>
        <translation>Guna fail zip…</translation>
    </message>
    <message>
        <source>Choose the folder of BSData files</source>
        <translation>Pilih folder fail BSData</translation>
    </message>
    <message>
        <source>Choose the zip of BSData files</source>
        <translation>Pilih fail zip BSData</translation>
    </message>
    <message>
        <source>Downloading: %1 KiB so far.</source>
        <translation>Memuat turun: %1 KiB setakat ini.</translation>
    </message>
    <message>
        <source>Reading the datasheets…</source>
        <translation>Membaca helaian data…</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Tiada apa-apa yang berubah. %1</translation>
    </message>
    <message>
        <source>The datasheets are ready.</source>
        <translation>Helaian data sudah sedia.</translation>
    </message>
    <message>
        <source>Update %1th edition</source>
        <translation>Kemas kini edisi ke-%1</translation>
    </message>
    <message>
        <source>Download %1th edition</source>
        <translation>Muat turun edisi ke-%1</translation>
    </message>
    <message>
        <source>Your copy is from %1</source>
        <translation>Salinan anda bertarikh %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>The datasheets are the work of the volunteers of BSData, and come from their repository at github.com/BSData. Tableside uses the internet only when you ask for a download.</source>
        <translation>Helaian data ini hasil kerja sukarelawan BSData, diambil daripada repositori mereka di github.com/BSData. Tableside hanya menggunakan internet apabila anda memuat turun.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::DiceToRoll</name>
    <message>
        <source>Dice to roll</source>
        <translation>Dadu untuk dibaling</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::Download</name>
    <message>
        <source>It is larger than the limit of 16 MiB.</source>
        <translation>Saiznya melebihi had 16 MiB.</translation>
    </message>
    <message>
        <source>It could not be saved: %1</source>
        <translation>Tidak dapat disimpan: %1</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>Muat turun dibatalkan.</translation>
    </message>
    <message>
        <source>The server answered with error %1.</source>
        <translation>Pelayan memberi ralat %1.</translation>
    </message>
    <message>
        <source>The connection failed: %1</source>
        <translation>Sambungan gagal: %1</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::EffectForm</name>
    <message>
        <source>Conditions…</source>
        <translation>Syarat…</translation>
    </message>
    <message>
        <source>Add a change</source>
        <translation>Tambah perubahan</translation>
    </message>
    <message>
        <source>Remove effect</source>
        <translation>Buang kesan</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::GuidePanel</name>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Baling %n dadu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ListImporter</name>
    <message>
        <source>A BSData folder is being read. Wait for it, or cancel it.</source>
        <translation>Folder BSData sedang dibaca. Tunggu, atau batalkannya.</translation>
    </message>
    <message>
        <source>Lists that you paste from now on are filled in from %1.</source>
        <translation>Senarai yang anda tampal mulai sekarang dilengkapkan daripada %1.</translation>
    </message>
    <message>
        <source>The BSData folder was not read. %1</source>
        <translation>Folder BSData tidak dibaca. %1</translation>
    </message>
    <message>
        <source>Filled in %1 from %2.</source>
        <translation>%1 dilengkapkan daripada %2.</translation>
    </message>
    <message>
        <source>Added %1. Some units have no statistics: type them in, or get datasheets.</source>
        <translation>%1 ditambah. Sesetengah unit tiada statistik: taip sendiri, atau dapatkan helaian data.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::MissionsScreen</name>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>Mission pack</source>
        <translation>Pek misi</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kad</translation>
    </message>
    <message>
        <source>New primary</source>
        <translation>Primer baharu</translation>
    </message>
    <message>
        <source>New secondary</source>
        <translation>Sekunder baharu</translation>
    </message>
    <message>
        <source>Every change is saved as you make it. A battle keeps the pack that it began with.</source>
        <translation>Setiap perubahan terus disimpan. Pertempuran mengekalkan pek asalnya.</translation>
    </message>
    <message>
        <source>Choose the folder of 40kdc-data</source>
        <translation>Pilih folder 40kdc-data</translation>
    </message>
    <message>
        <source>Open a mission pack, or the zip of 40kdc-data</source>
        <translation>Buka pek misi, atau fail zip 40kdc-data</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Misi</translation>
    </message>
    <message>
        <source>Download 11th edition’s</source>
        <translation>Muat turun edisi ke-11</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Buka fail…</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>Guna folder…</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Pek baharu</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Disimpan.</translation>
    </message>
    <message>
        <source>Downloading: %1 KiB so far.</source>
        <translation>Memuat turun: %1 KiB setakat ini.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Tiada apa-apa yang berubah. %1</translation>
    </message>
    <message>
        <source>Share as a file…</source>
        <translation>Kongsi sebagai fail…</translation>
    </message>
    <message>
        <source>%1 (primary)</source>
        <translation>%1 (primer)</translation>
    </message>
    <message>
        <source>Award %1</source>
        <translation>Ganjaran %1</translation>
    </message>
    <message>
        <source>Add an award</source>
        <translation>Tambah ganjaran</translation>
    </message>
    <message>
        <source>Remove the award</source>
        <translation>Buang ganjaran</translation>
    </message>
    <message>
        <source>The whole card</source>
        <translation>Seluruh kad</translation>
    </message>
    <message>
        <source>Copy the card</source>
        <translation>Salin kad</translation>
    </message>
    <message>
        <source>Delete the card</source>
        <translation>Padam kad</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Pek</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Padam pek</translation>
    </message>
    <message>
        <source>Missions…</source>
        <translation>Misi…</translation>
    </message>
    <message>
        <source>The change that could not be saved has been dropped.</source>
        <translation>Perubahan yang tidak dapat disimpan telah dibuang.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::NeededFaces</name>
    <message>
        <source>Needs</source>
        <translation>Perlu</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::OddsChart</name>
    <message>
        <source>Wounds</source>
        <translation>Luka</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Banding</translation>
    </message>
    <message>
        <source>Pinned, %1: %2</source>
        <translation>Disemat, %1: %2</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Disemat</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Kini</translation>
    </message>
    <message>
        <source>Wounds lost (chance in %)</source>
        <translation>Luka hilang (peluang, %)</translation>
    </message>
    <message>
        <source>Models slain (chance in %)</source>
        <translation>Model terbunuh (peluang, %)</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>to destroy the unit</source>
        <translation>untuk musnahkan unit</translation>
    </message>
    <message>
        <source>of %1 slain on average</source>
        <translation>daripada %1 terbunuh, purata</translation>
    </message>
    <message>
        <source>wounds lost</source>
        <translation>luka hilang</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ProspectsModel</name>
    <message>
        <source>%1 slain</source>
        <translation>%1 terbunuh</translation>
    </message>
    <message>
        <source>%1 to kill</source>
        <translation>%1 untuk bunuh</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ReportTab</name>
    <message>
        <source>Damage by unit</source>
        <translation>Kerosakan ikut unit</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Laporan</translation>
    </message>
    <message>
        <source>Score by round</source>
        <translation>Skor ikut pusingan</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::SheetSection</name>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::SidePanel</name>
    <message>
        <source>Try %1</source>
        <translation>Cuba %1</translation>
    </message>
    <message>
        <source>Clear the line</source>
        <translation>Kosongkan baris</translation>
    </message>
    <message>
        <source>Units and recent lines</source>
        <translation>Unit dan baris terkini</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Siap</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::StepRow</name>
    <message>
        <source>Rolled so far</source>
        <translation>Balingan setakat ini</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::UnitEditor</name>
    <message>
        <source>Unit name</source>
        <translation>Nama unit</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Kata kunci</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Mengetuai</translation>
    </message>
    <message>
        <source>Back to the army</source>
        <translation>Kembali ke tentera</translation>
    </message>
    <message>
        <source>Copy unit</source>
        <translation>Salin unit</translation>
    </message>
    <message>
        <source>Remove unit</source>
        <translation>Buang unit</translation>
    </message>
    <message>
        <source>Dismiss warnings</source>
        <translation>Tutup amaran</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>Tambah profil</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Senjata</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>Tambah senjata</translation>
    </message>
    <message>
        <source>Add a mode</source>
        <translation>Tambah mod</translation>
    </message>
    <message>
        <source>Who carries what</source>
        <translation>Siapa bawa apa</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Keupayaan</translation>
    </message>
    <message>
        <source>Add an ability</source>
        <translation>Tambah keupayaan</translation>
    </message>
    <message>
        <source>Saves with a condition</source>
        <translation>Save bersyarat</translation>
    </message>
    <message>
        <source>Add a save</source>
        <translation>Tambah save</translation>
    </message>
    <message>
        <source>Split off a model</source>
        <translation>Asingkan satu model</translation>
    </message>
    <message>
        <source>Dies sooner</source>
        <translation>Mati dahulu</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>Tiada unit</translation>
    </message>
    <message>
        <source>%1 (unit %2)</source>
        <translation>%1 (unit %2)</translation>
    </message>
    <message>
        <source>Tap a weapon to give it to these models, or to take it away.</source>
        <translation>Ketik senjata untuk memberikannya kepada model ini, atau mengambilnya semula.</translation>
    </message>
    <message>
        <source>Models die from the top down. Tap a line to change its weapons.</source>
        <translation>Model mati dari atas ke bawah. Ketik baris untuk menukar senjatanya.</translation>
    </message>
    <message>
        <source>How they were read: tap one to correct it</source>
        <translation>Tafsiran aplikasi: ketik untuk membetulkan</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::WhatToRoll</name>
    <message>
        <source>Hit</source>
        <translation>Kena</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Luka</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>What to roll: %1</source>
        <translation>Perlu dibaling: %1</translation>
    </message>
</context>
</TS>
