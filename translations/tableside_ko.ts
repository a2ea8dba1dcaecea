<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>data</name>
    <message>
        <source>Finland</source>
        <translation>핀란드</translation>
    </message>
    <message>
        <source>This map’s rules come from one unfinished source, and the rest are open. Enter any differences from your rule sheet in the map editor.</source>
        <translation>이 맵의 규칙은 불완전한 자료 하나만 참고해 확인되지 않은 부분이 있습니다. 규칙서와 다른 점은 맵 편집기에 입력하세요.</translation>
    </message>
    <message>
        <source>No track crosses a red border. Build toward Russia and Sweden, never from them.</source>
        <translation>선로는 빨간 국경을 넘을 수 없습니다. 러시아와 스웨덴을 향해서만 건설하고, 그곳에서 시작할 수는 없습니다.</translation>
    </message>
    <message>
        <source>France</source>
        <translation>프랑스</translation>
    </message>
    <message>
        <source>No source was found for this map’s special rules, so it plays by the base rules. Enter the differences from your rule sheet once, in the map editor.</source>
        <translation>이 맵의 특수 규칙 자료를 찾지 못해 기본 규칙으로 진행합니다. 규칙서와 다른 점을 맵 편집기에 한 번만 입력하세요.</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>독일</translation>
    </message>
    <message>
        <source>Put two cubes on every city, three on Königsberg and four on Wien.</source>
        <translation>도시마다 큐브 2개, 쾨니히스베르크에는 3개, 빈에는 4개를 놓으세요.</translation>
    </message>
    <message>
        <source>Put one cube on each green foreign terminal. It shows the colour that the terminal accepts.</source>
        <translation>초록색 해외 종착역마다 큐브를 1개씩 놓으세요. 그 색의 상품만 받는다는 표시입니다.</translation>
    </message>
    <message>
        <source>Only complete links may be built. The direct link joins Köln/Düsseldorf and Essen/Dortmund.</source>
        <translation>완성된 노선만 건설할 수 있습니다. 직통 노선은 쾰른/뒤셀도르프와 에센/도르트문트를 잇습니다.</translation>
    </message>
    <message>
        <source>No cube passes through a foreign terminal.</source>
        <translation>큐브는 해외 종착역을 통과할 수 없습니다.</translation>
    </message>
    <message>
        <source>Berlin gets one more cube from the bag. Terminals produce nothing.</source>
        <translation>베를린에는 주머니에서 큐브를 하나 더 뽑아 놓습니다. 종착역에는 상품이 늘지 않습니다.</translation>
    </message>
    <message>
        <source>Hungary</source>
        <translation>헝가리</translation>
    </message>
    <message>
        <source>Poland</source>
        <translation>폴란드</translation>
    </message>
    <message>
        <source>Put three cubes each on Warsaw, Wrocław and Gdańsk, and two on every other city.</source>
        <translation>바르샤바, 브로츠와프, 그단스크에 큐브를 3개씩, 다른 도시에는 2개씩 놓으세요.</translation>
    </message>
    <message>
        <source>Before the dice, Warsaw gets a black cube from the bag, if there is one.</source>
        <translation>주사위를 굴리기 전, 주머니에 검정 큐브가 있으면 바르샤바에 하나 놓습니다.</translation>
    </message>
    <message>
        <source>Rust Belt</source>
        <translation>러스트 벨트</translation>
    </message>
    <message>
        <source>Put three cubes each on Pittsburgh and Wheeling, and two on every other city.</source>
        <translation>피츠버그와 휠링에 큐브를 3개씩, 다른 도시에는 2개씩 놓으세요.</translation>
    </message>
    <message>
        <source>Southern U.S.</source>
        <translation>미국 남부</translation>
    </message>
    <message>
        <source>Put a white cotton cube on every town.</source>
        <translation>마을마다 흰색 목화 큐브를 하나씩 놓으세요.</translation>
    </message>
    <message>
        <source>Put four cubes on Atlanta, three each on the ports (Charleston, Savannah, Mobile, New Orleans), and one on every other city.</source>
        <translation>애틀랜타에 큐브 4개, 항구(찰스턴, 서배너, 모빌, 뉴올리언스)에 3개씩, 다른 도시에는 1개씩 놓으세요.</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>목화</translation>
    </message>
    <message>
        <source>Cotton stays when its town is urbanized.</source>
        <translation>마을이 도시화되어도 목화는 남습니다.</translation>
    </message>
    <message>
        <source>Cotton stops at the first port, and leaves the game.</source>
        <translation>목화는 처음 닿는 항구에서 멈추고 게임에서 제거됩니다.</translation>
    </message>
    <message>
        <source>Atlanta gets one more cube from the bag.</source>
        <translation>애틀랜타에는 주머니에서 큐브를 하나 더 뽑아 놓습니다.</translation>
    </message>
    <message>
        <source>St. Lucia</source>
        <translation>세인트루시아</translation>
    </message>
    <message>
        <source>Put one cube on every plain and river hex.</source>
        <translation>평지와 강 헥스마다 큐브를 하나씩 놓으세요.</translation>
    </message>
    <message>
        <source>Building on a hex puts its cube on that track.</source>
        <translation>헥스에 건설하면 그곳의 큐브를 그 선로 위에 놓습니다.</translation>
    </message>
    <message>
        <source>A cube on track can be delivered, even from an unfinished link. Tap that stretch as a link.</source>
        <translation>선로 위의 큐브는 미완성 노선에서도 수송할 수 있습니다. 그 선로도 노선 하나로 쳐서 누르세요.</translation>
    </message>
    <message>
        <source>Western U.S.</source>
        <translation>미국 서부</translation>
    </message>
    <message>
        <source>Put two cubes on every city and one on every town.</source>
        <translation>도시마다 큐브 2개, 마을마다 1개를 놓으세요.</translation>
    </message>
    <message>
        <source>East: Duluth, Minneapolis, Des Moines, St. Louis, Memphis, Vicksburg, New Orleans, and Kansas City once urbanized.</source>
        <translation>동부: 덜루스, 미니애폴리스, 디모인, 세인트루이스, 멤피스, 빅스버그, 뉴올리언스, 도시화된 캔자스시티.</translation>
    </message>
    <message>
        <source>West: Seattle, San Francisco, Los Angeles, and Portland and San Diego once urbanized.</source>
        <translation>서부: 시애틀, 샌프란시스코, 로스앤젤레스, 도시화된 포틀랜드와 샌디에이고.</translation>
    </message>
    <message>
        <source>East–west bonus</source>
        <translation>동서 보너스</translation>
    </message>
    <message>
        <source>Empty Quarter</source>
        <translation>룹알할리 사막</translation>
    </message>
    <message>
        <source>Mediterranean Sea</source>
        <translation>지중해</translation>
    </message>
    <message>
        <source>Forts by resource icon: see the card</source>
        <translation>자원 아이콘에 따른 요새: 카드 참조</translation>
    </message>
    <message>
        <source>A + beside its armies: see the card</source>
        <translation>군대 수 옆에 + 표시: 카드 참조</translation>
    </message>
    <message>
        <source>Sumerians</source>
        <translation>수메르</translation>
    </message>
    <message>
        <source>Tigris</source>
        <translation>티그리스</translation>
    </message>
    <message>
        <source>Egyptians</source>
        <translation>이집트</translation>
    </message>
    <message>
        <source>Nile</source>
        <translation>나일</translation>
    </message>
    <message>
        <source>Minoans</source>
        <translation>미노아</translation>
    </message>
    <message>
        <source>Crete</source>
        <translation>크레타</translation>
    </message>
    <message>
        <source>Hittites</source>
        <translation>히타이트</translation>
    </message>
    <message>
        <source>Anatolia</source>
        <translation>아나톨리아</translation>
    </message>
    <message>
        <source>Assyrians</source>
        <translation>아시리아</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>메소포타미아</translation>
    </message>
    <message>
        <source>Zhou Dynasty</source>
        <translation>주나라</translation>
    </message>
    <message>
        <source>Yangtze</source>
        <translation>양쯔강</translation>
    </message>
    <message>
        <source>Vedics</source>
        <translation>베다 문명</translation>
    </message>
    <message>
        <source>Hindu Kush</source>
        <translation>힌두쿠시</translation>
    </message>
    <message>
        <source>Greeks</source>
        <translation>그리스</translation>
    </message>
    <message>
        <source>Pindus</source>
        <translation>핀도스</translation>
    </message>
    <message>
        <source>Weaponry</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Put five cubes each on Russia and Sweden. Fill the other cities as your rule sheet says.</source>
        <translation>러시아와 스웨덴에 큐브를 5개씩 놓으세요. 다른 도시는 규칙서대로 채우세요.</translation>
    </message>
    <message>
        <source>The links between Espoo, Helsinki and Vantaa are nobody’s.</source>
        <translation>에스포, 헬싱키, 반타 사이의 노선은 주인이 없습니다.</translation>
    </message>
    <message>
        <source>The town’s cube goes back in the bag.</source>
        <translation>마을의 큐브는 주머니에 다시 넣습니다.</translation>
    </message>
    <message>
        <source>Start at a printed east or west city, and keep your track in one piece until the coasts are joined.</source>
        <translation>맵에 인쇄된 동부나 서부 도시에서 시작하세요. 동서가 연결될 때까지는 자기 선로가 모두 이어져 있어야 합니다.</translation>
    </message>
    <message>
        <source>A town’s cube can be delivered, and is never refilled. The Setup tab lists east and west.</source>
        <translation>마을의 큐브는 수송할 수 있으며 다시 채우지 않습니다. 동부와 서부 목록은 준비 탭에 있습니다.</translation>
    </message>
    <message>
        <source>Carthaginians</source>
        <translation>카르타고</translation>
    </message>
    <message>
        <source>Celts</source>
        <translation>켈트</translation>
    </message>
    <message>
        <source>Han Dynasty</source>
        <translation>한나라</translation>
    </message>
    <message>
        <source>Macedonians</source>
        <translation>마케도니아</translation>
    </message>
    <message>
        <source>Mauryans</source>
        <translation>마우리아</translation>
    </message>
    <message>
        <source>Persians</source>
        <translation>페르시아</translation>
    </message>
    <message>
        <source>Romans</source>
        <translation>로마</translation>
    </message>
    <message>
        <source>Scythians</source>
        <translation>스키타이</translation>
    </message>
    <message>
        <source>Arabs</source>
        <translation>아랍</translation>
    </message>
    <message>
        <source>Byzantines</source>
        <translation>비잔틴</translation>
    </message>
    <message>
        <source>Franks</source>
        <translation>프랑크</translation>
    </message>
    <message>
        <source>Goths</source>
        <translation>고트</translation>
    </message>
    <message>
        <source>Guptas</source>
        <translation>굽타</translation>
    </message>
    <message>
        <source>Huns</source>
        <translation>훈</translation>
    </message>
    <message>
        <source>Sassanids</source>
        <translation>사산 왕조</translation>
    </message>
    <message>
        <source>Tang Dynasty</source>
        <translation>당나라</translation>
    </message>
    <message>
        <source>Ming Dynasty</source>
        <translation>명나라</translation>
    </message>
    <message>
        <source>Mongols</source>
        <translation>몽골</translation>
    </message>
    <message>
        <source>Ottomans</source>
        <translation>오스만</translation>
    </message>
    <message>
        <source>Portugal</source>
        <translation>포르투갈</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>스페인</translation>
    </message>
    <message>
        <source>Vikings</source>
        <translation>바이킹</translation>
    </message>
    <message>
        <source>Britain</source>
        <translation>영국</translation>
    </message>
    <message>
        <source>Mughals</source>
        <translation>무굴</translation>
    </message>
    <message>
        <source>Qing Dynasty</source>
        <translation>청나라</translation>
    </message>
    <message>
        <source>Russia</source>
        <translation>러시아</translation>
    </message>
    <message>
        <source>Middle East</source>
        <translation>중동</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>북아프리카</translation>
    </message>
    <message>
        <source>Southern Europe</source>
        <translation>남유럽</translation>
    </message>
    <message>
        <source>India</source>
        <translation>인도</translation>
    </message>
    <message>
        <source>China</source>
        <translation>중국</translation>
    </message>
    <message>
        <source>Northern Europe</source>
        <translation>북유럽</translation>
    </message>
    <message>
        <source>Eurasia</source>
        <translation>유라시아</translation>
    </message>
    <message>
        <source>North America</source>
        <translation>북아메리카</translation>
    </message>
    <message>
        <source>South America</source>
        <translation>남아메리카</translation>
    </message>
    <message>
        <source>Africa</source>
        <translation>아프리카</translation>
    </message>
    <message>
        <source>Harappa</source>
        <translation>하라파</translation>
    </message>
    <message>
        <source>Phoenicia</source>
        <translation>페니키아</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>일본</translation>
    </message>
    <message>
        <source>Black Death</source>
        <translation>흑사병</translation>
    </message>
    <message>
        <source>Treachery</source>
        <translation>배신</translation>
    </message>
    <message>
        <source>Jihad</source>
        <translation>지하드</translation>
    </message>
    <message>
        <source>Russia takes any colour and loses a cube of the mover’s choice each time, until it is empty. So does Sweden, which opens once some engine reaches 4.</source>
        <translation>러시아는 모든 색을 받고, 그때마다 수송한 사람이 고른 큐브 하나를 뺍니다(다 떨어질 때까지). 스웨덴도 같지만 누군가의 엔진이 4가 되어야 열립니다.</translation>
    </message>
    <message>
        <source>Direct link</source>
        <translation>직통 노선</translation>
    </message>
    <message>
        <source>Alabama Railways</source>
        <translation>앨라배마 철도</translation>
    </message>
    <message>
        <source>For two, with two actions and one link unpaid</source>
        <translation>2인용, 행동 둘, 노선 하나는 수익 없음</translation>
    </message>
    <message>
        <source>These rules follow choochoo.games, not a publisher’s sheet. Check them against yours.</source>
        <translation>이 규칙은 출판사 규칙서가 아니라 choochoo.games를 따릅니다. 가지고 있는 규칙서와 비교해 보세요.</translation>
    </message>
    <message>
        <source>Leave the yellow and purple cubes out. On the display, a red or blue city’s column gets no cube of its own colour.</source>
        <translation>노랑과 보라 큐브는 뺍니다. 현황판에서 빨강·파랑 도시의 열에는 그 도시와 같은 색 큐브를 놓지 않습니다.</translation>
    </message>
    <message>
        <source>Put two cubes on every city.</source>
        <translation>도시마다 큐브를 2개씩 놓으세요.</translation>
    </message>
    <message>
        <source>One link of each delivery pays nobody. The mover picks it, and enters it as nobody’s.</source>
        <translation>수송마다 노선 하나는 수익을 주지 않습니다. 수송하는 사람이 골라 주인 없는 노선으로 입력합니다.</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>호주</translation>
    </message>
    <message>
        <source>A bonus for reaching Perth, and a free tile for the Engineer</source>
        <translation>퍼스 수송 보너스, 철도 기술자의 무료 타일</translation>
    </message>
    <message>
        <source>Set 12 blue cubes aside before drawing any.</source>
        <translation>큐브를 뽑기 전에 파랑 큐브 12개를 빼 두세요.</translation>
    </message>
    <message>
        <source>Put three cubes on each light city. Each dark city gets two from the bag and two of those blues.</source>
        <translation>밝은 도시에는 큐브를 3개씩 놓으세요. 어두운 도시에는 주머니에서 2개, 빼 둔 파랑 2개를 놓습니다.</translation>
    </message>
    <message>
        <source>To Perth</source>
        <translation>퍼스 도착</translation>
    </message>
    <message>
        <source>Tap To Perth for a delivery that ends there.</source>
        <translation>퍼스에서 끝나는 수송이면 ‘퍼스 도착’을 누르세요.</translation>
    </message>
    <message>
        <source>Cyprus</source>
        <translation>키프로스</translation>
    </message>
    <message>
        <source>Three unequal sides, and two tiles a turn</source>
        <translation>조건이 다른 세 진영, 한 턴에 타일 2개</translation>
    </message>
    <message>
        <source>Each player takes a side: the UN (green), Greece (blue) or Turkey (red).</source>
        <translation>각자 진영을 고르세요: UN(초록), 그리스(파랑), 튀르키예(빨강).</translation>
    </message>
    <message>
        <source>The UN never takes Urbanization.</source>
        <translation>UN은 도시화를 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>Greece delivers nothing to the north, and Turkey nothing to the south. Nikosia is open to all.</source>
        <translation>그리스는 북쪽으로, 튀르키예는 남쪽으로 수송할 수 없습니다. 니코시아는 누구에게나 열려 있습니다.</translation>
    </message>
    <message>
        <source>D.C. Metro</source>
        <translation>D.C. 메트로</translation>
    </message>
    <message>
        <source>Drop a cube at every stop on the way</source>
        <translation>지나는 역마다 큐브 하나를 내림</translation>
    </message>
    <message>
        <source>Put two cubes on National Airport, and four on every other city.</source>
        <translation>National Airport에 큐브 2개, 다른 도시에는 4개씩 놓으세요.</translation>
    </message>
    <message>
        <source>Each stop on the way gets one more cube from where the delivery began, so there must be enough. White cubes serve for this, and are never delivered.</source>
        <translation>도중의 역마다 출발지의 큐브를 하나씩 더 내려놓으므로 큐브가 충분해야 합니다. 흰 큐브는 여기에만 쓰고 수송하지 못합니다.</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>생산</translation>
    </message>
    <message>
        <source>put two white cubes on towns or cities now</source>
        <translation>지금 흰 큐브 2개를 마을이나 도시에 놓음</translation>
    </message>
    <message>
        <source>Disco Inferno</source>
        <translation>디스코 인페르노</translation>
    </message>
    <message>
        <source>Chains of deliveries, and cities that burn out</source>
        <translation>연쇄 수송, 불타 없어지는 도시</translation>
    </message>
    <message>
        <source>Put four cubes on every city, and three on each new city.</source>
        <translation>도시마다 큐브 4개, 신도시마다 3개를 놓으세요.</translation>
    </message>
    <message>
        <source>With engine to spare, carry on with a cube from where the last one ended. Enter the chain as one delivery.</source>
        <translation>엔진이 남으면 도착한 도시의 큐브로 이어서 수송할 수 있습니다. 연쇄 전체를 수송 하나로 입력하세요.</translation>
    </message>
    <message>
        <source>A city with no cubes has no colour, and accepts nothing.</source>
        <translation>큐브가 없는 도시는 색이 없어져 아무것도 받지 않습니다.</translation>
    </message>
    <message>
        <source>Afterwards, Production draws two cubes and puts both on one city.</source>
        <translation>정산 뒤 생산을 고른 사람은 큐브 2개를 뽑아 한 도시에 놓습니다.</translation>
    </message>
    <message>
        <source>after the moves, draw two cubes for one city</source>
        <translation>수송 뒤 큐브 2개를 뽑아 한 도시에 놓음</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>불</translation>
    </message>
    <message>
        <source>Russia and Sweden take any colour</source>
        <translation>러시아와 스웨덴은 모든 색을 받음</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>포 코너스</translation>
    </message>
    <message>
        <source>Collect four colours for a bonus</source>
        <translation>네 가지 색을 모으면 보너스</translation>
    </message>
    <message>
        <source>Fourth colour</source>
        <translation>네 번째 색</translation>
    </message>
    <message>
        <source>Keep each cube that you deliver. With four colours, hand those four in and tap Fourth colour.</source>
        <translation>수송한 큐브는 가져갑니다. 네 가지 색이 모이면 그 4개를 반납하고 ‘네 번째 색’을 누르세요.</translation>
    </message>
    <message>
        <source>Paris takes nearly everything, and only the Engineer builds on diamonds</source>
        <translation>거의 모든 색을 받는 파리, 마름모는 철도 기술자만 건설</translation>
    </message>
    <message>
        <source>This map’s rules come from one player’s account of the 2009 printing, and the rest are open. Enter any differences from your rule sheet in the map editor.</source>
        <translation>이 맵의 규칙은 2009년판을 해 본 한 플레이어의 설명만 참고해 확인되지 않은 부분이 있습니다. 규칙서와 다른 점은 맵 편집기에 입력하세요.</translation>
    </message>
    <message>
        <source>Put eight cubes on Paris. Fill the other cities as your rule sheet says.</source>
        <translation>파리에 큐브 8개를 놓으세요. 다른 도시는 규칙서대로 채웁니다.</translation>
    </message>
    <message>
        <source>Only the Engineer builds on a diamond. Enter a green one as plain, and a black one as mountain.</source>
        <translation>마름모 칸에는 철도 기술자만 건설합니다. 녹색은 평지, 검정은 산으로 입력하세요.</translation>
    </message>
    <message>
        <source>Paris accepts every colour but black.</source>
        <translation>파리는 검정을 뺀 모든 색을 받습니다.</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>철도 기술자</translation>
    </message>
    <message>
        <source>build on diamonds, with no fourth tile</source>
        <translation>마름모 칸에 건설, 네 번째 타일은 없음</translation>
    </message>
    <message>
        <source>Complete links only, printed costs and foreign terminals</source>
        <translation>완성된 노선만 건설, 인쇄된 비용, 해외 종착역</translation>
    </message>
    <message>
        <source>Holland</source>
        <translation>네덜란드</translation>
    </message>
    <message>
        <source>Polders open in the middle of the game</source>
        <translation>게임 중반에 열리는 간척지</translation>
    </message>
    <message>
        <source>Polder</source>
        <translation>간척지</translation>
    </message>
    <message>
        <source>The base rules, until you enter its own</source>
        <translation>고유 규칙을 입력하기 전까지는 기본 규칙</translation>
    </message>
    <message>
        <source>A monsoon to pay each round, and goods that follow the track</source>
        <translation>라운드마다 내는 몬순 비용, 선로를 따라 나오는 상품</translation>
    </message>
    <message>
        <source>Put three cubes on every city.</source>
        <translation>도시마다 큐브를 3개씩 놓으세요.</translation>
    </message>
    <message>
        <source>A new city gets a cube from its column for each player whose track reaches it.</source>
        <translation>신도시에는 선로가 닿은 플레이어마다 그 열의 큐브를 하나씩 놓습니다.</translation>
    </message>
    <message>
        <source>When your track first reaches a city, it gets the top cube of its column.</source>
        <translation>내 선로가 처음 닿은 도시에는 그 열의 맨 위 큐브를 놓습니다.</translation>
    </message>
    <message>
        <source>Afterwards, Production names a city, draws two cubes and puts one of them there.</source>
        <translation>정산 뒤 생산을 고른 사람은 도시를 정하고 큐브 2개를 뽑아 하나를 놓습니다.</translation>
    </message>
    <message>
        <source>Monsoon</source>
        <translation>몬순</translation>
    </message>
    <message>
        <source>name a city, draw two cubes, put one there</source>
        <translation>도시를 정하고 큐브 2개를 뽑아 하나를 놓음</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>사막</translation>
    </message>
    <message>
        <source>Ireland</source>
        <translation>아일랜드</translation>
    </message>
    <message>
        <source>No new cities, sea links, and two engine raises</source>
        <translation>신도시 없음, 해상 노선, 엔진 두 번 증가</translation>
    </message>
    <message>
        <source>Put three cubes each on Glenties, Sligo, Westport, Athlone, Clifden, Ballybunion, Valentia and Bantry, and two on every other city.</source>
        <translation>Glenties, Sligo, Westport, Athlone, Clifden, Ballybunion, Valentia, Bantry에 큐브를 3개씩, 다른 도시에는 2개씩 놓으세요.</translation>
    </message>
    <message>
        <source>Each of England’s two hexes gets two cubes of its own.</source>
        <translation>잉글랜드의 두 칸에는 칸마다 큐브를 2개씩 놓습니다.</translation>
    </message>
    <message>
        <source>Some hex edges are closed to track.</source>
        <translation>선로가 지날 수 없는 칸 경계가 있습니다.</translation>
    </message>
    <message>
        <source>Before the first move, Deurbanization may put any one cube back in the bag.</source>
        <translation>첫 수송 전에 역도시화를 고른 사람은 큐브 하나를 주머니로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Brown cities accept nothing and are never refilled. A city of two colours accepts both.</source>
        <translation>갈색 도시는 아무것도 받지 않고 다시 채워지지 않습니다. 두 색 도시는 두 색을 모두 받습니다.</translation>
    </message>
    <message>
        <source>Sea link</source>
        <translation>해상 노선</translation>
    </message>
    <message>
        <source>Deurbanization</source>
        <translation>역도시화</translation>
    </message>
    <message>
        <source>put one cube on the map back in the bag</source>
        <translation>맵의 큐브 하나를 주머니로 되돌림</translation>
    </message>
    <message>
        <source>Track over water, and a Locomotive for one round</source>
        <translation>바다 위 선로, 한 라운드만 쓰는 기관차</translation>
    </message>
    <message>
        <source>Put three cubes each on Abashiri and Kagoshima, and two on every other city.</source>
        <translation>아바시리와 가고시마에 큐브를 3개씩, 다른 도시에는 2개씩 놓으세요.</translation>
    </message>
    <message>
        <source>Water takes a straight or a gentle curve, with land at both ends. Tokyo’s bay is river.</source>
        <translation>바다에는 양 끝이 육지인 직선이나 완만한 곡선만 놓습니다. 도쿄만은 강으로 칩니다.</translation>
    </message>
    <message>
        <source>A half-water hex gains one track at a time and is never redirected. Enter each as river if it keeps to land, or else as water.</source>
        <translation>반이 바다인 칸에는 선로를 하나씩 놓고 방향 전환은 못 합니다. 육지만 지나면 강, 아니면 바다로 입력하세요.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>바다</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>한국</translation>
    </message>
    <message>
        <source>Cities take the colours of the cubes on them</source>
        <translation>도시의 색은 그 위에 놓인 큐브의 색</translation>
    </message>
    <message>
        <source>Put four cubes on Pyongyang, three each on Inchon and Pusan, and two on every other city.</source>
        <translation>평양에 큐브 4개, 인천과 부산에 3개씩, 다른 도시에는 2개씩 놓으세요.</translation>
    </message>
    <message>
        <source>A new city takes its column’s cubes at once. Refill the column with two from the bag.</source>
        <translation>신도시는 자기 열의 큐브를 바로 가져옵니다. 그 열은 주머니에서 2개를 뽑아 채웁니다.</translation>
    </message>
    <message>
        <source>The city links are Inchon–Suwon and Suwon–Seoul.</source>
        <translation>도시 간 노선은 인천–수원과 수원–서울입니다.</translation>
    </message>
    <message>
        <source>No city has a colour here. A cube ends at the first city that holds a cube like it.</source>
        <translation>이 맵의 도시에는 색이 없습니다. 큐브는 같은 색 큐브가 있는 첫 도시에서 멈춥니다.</translation>
    </message>
    <message>
        <source>City link</source>
        <translation>도시 간 노선</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>언덕</translation>
    </message>
    <message>
        <source>London</source>
        <translation>런던</translation>
    </message>
    <message>
        <source>Five tiles with rising fees, 20 shares, and its own scoring</source>
        <translation>수수료가 오르는 타일 5개, 주식 20주, 다른 승점 계산</translation>
    </message>
    <message>
        <source>Put four cubes each on Ruislip, Twickenham, Ilford and St. Paul’s Cray, and three on every other city.</source>
        <translation>Ruislip, Twickenham, Ilford, St. Paul’s Cray에 큐브를 4개씩, 다른 도시에는 3개씩 놓으세요.</translation>
    </message>
    <message>
        <source>Put one cube each on the towns Fulham, St. John’s Wood, Brixton and Deptford.</source>
        <translation>마을 Fulham, St. John’s Wood, Brixton, Deptford에 큐브를 1개씩 놓으세요.</translation>
    </message>
    <message>
        <source>Only a town that has a tile can be urbanized.</source>
        <translation>타일이 놓인 마을만 도시화할 수 있습니다.</translation>
    </message>
    <message>
        <source>The city links, Bloomsbury–Shoreditch and Westminster–Waterloo, bring no fee.</source>
        <translation>도시 간 노선(Bloomsbury–Shoreditch, Westminster–Waterloo)에는 수수료가 없습니다.</translation>
    </message>
    <message>
        <source>After a delivery, pick its first or last city to get the top cube of its column. An empty column gets a cube from the bag instead.</source>
        <translation>수송 뒤 출발 도시나 도착 도시를 골라 그 열의 맨 위 큐브를 놓습니다. 열이 비었으면 대신 그 열에 주머니에서 큐브를 하나 놓습니다.</translation>
    </message>
    <message>
        <source>The Moon</source>
        <translation>달</translation>
    </message>
    <message>
        <source>Day and night, two tiles a turn, and Low Gravitation</source>
        <translation>낮과 밤, 한 턴에 타일 2개, 저중력</translation>
    </message>
    <message>
        <source>Put two cubes for each player on Moon Base, and two on every other city.</source>
        <translation>달 기지에는 플레이어당 큐브 2개씩, 다른 도시에는 2개씩 놓으세요.</translation>
    </message>
    <message>
        <source>All track traces back to Moon Base. Track that leaves the edge comes in opposite.</source>
        <translation>모든 선로는 달 기지와 이어져야 합니다. 가장자리로 나간 선로는 반대편으로 들어옵니다.</translation>
    </message>
    <message>
        <source>Night covers the light half in odd rounds and the dark half in even ones. There a city accepts only black.</source>
        <translation>홀수 라운드에는 밝은 구역, 짝수 라운드에는 어두운 구역이 밤입니다. 밤인 도시는 검정만 받습니다.</translation>
    </message>
    <message>
        <source>Low Gravitation may enter one link that is not theirs as their own.</source>
        <translation>저중력을 고른 사람은 남의 노선 하나를 자기 것으로 입력할 수 있습니다.</translation>
    </message>
    <message>
        <source>A city grows only by day, and only if track reaches it. Leave the other cubes on the display, and put them back on the Goods tab.</source>
        <translation>낮이고 선로가 닿은 도시에만 상품이 늘어납니다. 나머지 큐브는 현황판에 두고, 상품 탭에도 되돌려 놓으세요.</translation>
    </message>
    <message>
        <source>Low Gravitation</source>
        <translation>저중력</translation>
    </message>
    <message>
        <source>one other link pays you in each delivery</source>
        <translation>수송마다 남의 노선 하나가 내 수익이 됨</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>크레이터</translation>
    </message>
    <message>
        <source>New Hampshire</source>
        <translation>뉴햄프셔</translation>
    </message>
    <message>
        <source>Deliver over your own links alone</source>
        <translation>내 노선으로만 수송</translation>
    </message>
    <message>
        <source>Put three cubes each on Colebrook, Hanover and Keene, and two on every other city.</source>
        <translation>Colebrook, Hanover, Keene에 큐브를 3개씩, 다른 도시에는 2개씩 놓으세요.</translation>
    </message>
    <message>
        <source>A new city must not leave two links between the same places.</source>
        <translation>신도시 때문에 같은 두 곳을 잇는 노선이 둘이 되면 안 됩니다.</translation>
    </message>
    <message>
        <source>Two places that have a link between them cannot get a second.</source>
        <translation>이미 노선으로 이어진 두 곳 사이에는 노선을 더 놓을 수 없습니다.</translation>
    </message>
    <message>
        <source>A cube uses none but the mover’s links.</source>
        <translation>큐브는 수송하는 사람의 노선만 지납니다.</translation>
    </message>
    <message>
        <source>Northern California</source>
        <translation>북부 캘리포니아</translation>
    </message>
    <message>
        <source>Two bridges, and ships that land at Santa Cruz</source>
        <translation>다리 두 개, 산타크루즈에 들어오는 배</translation>
    </message>
    <message>
        <source>Put three cubes each on San Francisco and Sacramento, two each on Oakland and Santa Cruz, none on San Jose, and one on every other city.</source>
        <translation>샌프란시스코와 새크라멘토에 큐브 3개씩, 오클랜드와 산타크루즈에 2개씩, 다른 도시에 1개씩 놓으세요. 산호세에는 놓지 않습니다.</translation>
    </message>
    <message>
        <source>Line up ten more cubes as the ships off Santa Cruz.</source>
        <translation>큐브 10개를 더 뽑아 산타크루즈 앞바다에 배로 줄 세우세요.</translation>
    </message>
    <message>
        <source>The bridges start at San Francisco and Foster City, and need a city at both ends.</source>
        <translation>다리는 샌프란시스코와 포스터시티에서 시작하며 양쪽 끝이 모두 도시여야 합니다.</translation>
    </message>
    <message>
        <source>A step between San Jose’s three cities is free, so do not enter it. When Santa Cruz is emptied, the next ship lands there.</source>
        <translation>산호세의 세 도시 사이 이동은 무료이므로 입력하지 않습니다. 산타크루즈가 비면 다음 배가 들어옵니다.</translation>
    </message>
    <message>
        <source>Sacramento accepts the colour of the last ship to land (at first, the first in line), until ships and Santa Cruz are both empty.</source>
        <translation>새크라멘토는 마지막에 들어온 배(처음에는 맨 앞 배)의 색을 받습니다. 배와 산타크루즈가 모두 비면 받지 않습니다.</translation>
    </message>
    <message>
        <source>Oakland bridge</source>
        <translation>오클랜드 다리</translation>
    </message>
    <message>
        <source>Hayward bridge</source>
        <translation>헤이워드 다리</translation>
    </message>
    <message>
        <source>Pittsburgh</source>
        <translation>피츠버그</translation>
    </message>
    <message>
        <source>Straight track costs $10, and towns are free</source>
        <translation>직선 선로는 $10, 마을은 무료</translation>
    </message>
    <message>
        <source>Leave out the X-shaped crossing tile.</source>
        <translation>X자 교차 타일은 뺍니다.</translation>
    </message>
    <message>
        <source>A town is free. Elsewhere, adding a straight costs $10, a simple curve $3, and anything else $4.</source>
        <translation>마을은 무료입니다. 그 밖에 직선을 새로 놓으면 $10, 단일 곡선은 $3, 나머지는 $4입니다.</translation>
    </message>
    <message>
        <source>Commonwealth</source>
        <translation>커먼웰스</translation>
    </message>
    <message>
        <source>one $10 tile costs you $7</source>
        <translation>$10 타일 하나를 $7에 건설</translation>
    </message>
    <message>
        <source>Towns bring income</source>
        <translation>마을이 수익을 줌</translation>
    </message>
    <message>
        <source>Sea links to the islands, and one link a turn out of Lisboa</source>
        <translation>섬으로 가는 해상 노선, 리스보아에서는 한 턴에 노선 하나</translation>
    </message>
    <message>
        <source>Put three cubes each on Açores and Madeira, and two on every other city.</source>
        <translation>아소르스와 마데이라에 큐브를 3개씩, 다른 도시에는 2개씩 놓으세요.</translation>
    </message>
    <message>
        <source>Start at most one link out of Lisboa a turn, by land or sea. Never own two sea links between the same places.</source>
        <translation>리스보아에서 시작하는 노선은 육로든 해로든 한 턴에 하나뿐입니다. 같은 두 곳 사이의 해상 노선을 둘 가질 수 없습니다.</translation>
    </message>
    <message>
        <source>Sea links work from Sines and Sagres while they are still towns.</source>
        <translation>시네스와 사그레스는 마을일 때도 해상 노선을 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Açores and Madeira each get a cube from the bag.</source>
        <translation>아소르스와 마데이라에 주머니에서 큐브를 하나씩 놓습니다.</translation>
    </message>
    <message>
        <source>Reversteam</source>
        <translation>리버스팀</translation>
    </message>
    <message>
        <source>Cities accept every colour but their own</source>
        <translation>도시가 자기 색을 뺀 모든 색을 받음</translation>
    </message>
    <message>
        <source>Here a city accepts every colour but its own, and a black city accepts nothing.</source>
        <translation>이 맵의 도시는 자기 색을 뺀 모든 색을 받고, 검정 도시는 아무것도 받지 않습니다.</translation>
    </message>
    <message>
        <source>The base rules, and the map to learn on</source>
        <translation>기본 규칙, 처음 배우기 좋은 맵</translation>
    </message>
    <message>
        <source>Scandinavia</source>
        <translation>스칸디나비아</translation>
    </message>
    <message>
        <source>Sea links, and a Ferry between coasts</source>
        <translation>해상 노선과 해안을 잇는 페리</translation>
    </message>
    <message>
        <source>A sea link needs a city at both ends.</source>
        <translation>해상 노선은 양쪽 끝이 모두 도시여야 합니다.</translation>
    </message>
    <message>
        <source>In one delivery, Ferry may carry the cube once between coastal cities. That step is free, so do not enter it.</source>
        <translation>페리는 수송 한 번에서 큐브를 해안 도시 사이로 한 번 옮길 수 있습니다. 무료이므로 입력하지 않습니다.</translation>
    </message>
    <message>
        <source>Ferry</source>
        <translation>페리</translation>
    </message>
    <message>
        <source>one free step between coastal cities</source>
        <translation>해안 도시 사이를 한 번 무료로 이동</translation>
    </message>
    <message>
        <source>Scotland</source>
        <translation>스코틀랜드</translation>
    </message>
    <message>
        <source>For two, and Turn Order skips the auction</source>
        <translation>2인용, 턴 순서를 고르면 경매 없음</translation>
    </message>
    <message>
        <source>When Ayr becomes a city, whoever had track from it to Glasgow keeps that link. Otherwise it is for sale.</source>
        <translation>에어가 도시가 되면 글래스고까지 선로가 있던 사람이 그 노선을 갖습니다. 없으면 누구나 살 수 있습니다.</translation>
    </message>
    <message>
        <source>The sea links, Stornoway–Ullapool and Belfast–Ayr, need a city at both ends.</source>
        <translation>해상 노선(스토너웨이–울라풀, 벨파스트–에어)은 양쪽 끝이 모두 도시여야 합니다.</translation>
    </message>
    <message>
        <source>Ayr–Glasgow</source>
        <translation>에어–글래스고</translation>
    </message>
    <message>
        <source>River mountain</source>
        <translation>강과 산</translation>
    </message>
    <message>
        <source>Sicily</source>
        <translation>시칠리아</translation>
    </message>
    <message>
        <source>Black cubes in the towns need Protection</source>
        <translation>마을의 검정 큐브를 옮기려면 보호가 필요</translation>
    </message>
    <message>
        <source>Before drawing any, put a black cube on every town.</source>
        <translation>큐브를 뽑기 전에 마을마다 검정 큐브를 하나씩 놓으세요.</translation>
    </message>
    <message>
        <source>The town’s black cube leaves the map.</source>
        <translation>그 마을의 검정 큐브는 맵에서 치웁니다.</translation>
    </message>
    <message>
        <source>Only Protection may move a black cube out of a town.</source>
        <translation>보호를 고른 사람만 마을의 검정 큐브를 수송할 수 있습니다.</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>보호</translation>
    </message>
    <message>
        <source>move black cubes out of towns</source>
        <translation>마을의 검정 큐브를 수송할 수 있음</translation>
    </message>
    <message>
        <source>Cotton for the ports, and a hard fourth round</source>
        <translation>항구로 가는 목화, 힘든 4라운드</translation>
    </message>
    <message>
        <source>For two, with cubes on the track and no auction</source>
        <translation>2인용, 선로 위의 큐브, 경매 없음</translation>
    </message>
    <message>
        <source>Union Pacific Express</source>
        <translation>유니언 퍼시픽 익스프레스</translation>
    </message>
    <message>
        <source>Six rounds, $3 for any tile, and a yard for changing cubes</source>
        <translation>6라운드, 모든 타일 $3, 큐브를 갈아 싣는 조차장</translation>
    </message>
    <message>
        <source>Put three cubes on every city, two on each hex of Bailey Yard, one on every town, and two with each new city.</source>
        <translation>도시마다 큐브 3개, 베일리 조차장의 칸마다 2개, 마을마다 1개, 신도시마다 2개를 놓으세요.</translation>
    </message>
    <message>
        <source>With four players, Omaha and Cheyenne get one cube each instead.</source>
        <translation>4인 게임에서는 오마하와 샤이엔에 큐브를 1개씩만 놓습니다.</translation>
    </message>
    <message>
        <source>A new city brings its two cubes with it.</source>
        <translation>신도시는 자기 큐브 2개와 함께 놓습니다.</translation>
    </message>
    <message>
        <source>Every tile costs $3 here, so enter any terrain as plain.</source>
        <translation>이 맵의 타일은 모두 $3이므로 어떤 지형이든 평지로 입력하세요.</translation>
    </message>
    <message>
        <source>Bailey Yard is one city with no colour, and no delivery starts there. A cube may stay there while another carries on. Enter both legs as one delivery.</source>
        <translation>베일리 조차장은 색 없는 도시 하나이며 여기서 수송을 시작할 수 없습니다. 큐브를 내려 두고 다른 큐브로 이어 갈 수 있습니다. 두 구간을 수송 하나로 입력하세요.</translation>
    </message>
    <message>
        <source>$20 to start, and bonuses from coast to coast</source>
        <translation>$20로 시작, 대륙 횡단 보너스</translation>
    </message>
</context>
<context>
    <name>tableside::ArchivePanel</name>
    <message>
        <source>Undone.</source>
        <translation>실행을 취소했습니다.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>모든 게임</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>다른 게임</translation>
    </message>
</context>
<context>
    <name>tableside::ArchiveScreen</name>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Nothing is lost here: a deleted play can be brought back.</source>
        <translation>삭제한 플레이도 언제든 복원할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tableside::ChartsPanel</name>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>tableside::CountStrip</name>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>%1부터 %2까지: %3</translation>
    </message>
</context>
<context>
    <name>tableside::Editor</name>
    <message>
        <source>Your taps line up here. Tap one to take it back.</source>
        <translation>누른 항목이 여기에 표시됩니다. 항목을 누르면 취소됩니다.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>줄이기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>늘리기</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>줄 추가</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>간단히 보기</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>찾은 맵 없음</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>%1개 모두 보기</translation>
    </message>
</context>
<context>
    <name>tableside::EntryDialog</name>
    <message>
        <source>Accept</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Kind of entry</source>
        <translation>항목 종류</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>변경 내용</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>tableside::GameCard</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n인</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1~%2인</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>데모</translation>
    </message>
    <message>
        <source>Demo of %1</source>
        <translation>%1 데모</translation>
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
        <translation>게임은 테이블에서, 계산은 여기서.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어하기</translation>
    </message>
    <message>
        <source>New play</source>
        <translation>새 플레이</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Past plays</source>
        <translation>지난 플레이</translation>
    </message>
    <message>
        <source>Every play is saved as you go, and is listed here. Start one, or look around in a demo.</source>
        <translation>플레이는 자동으로 저장되어 여기에 표시됩니다. 새로 시작하거나 데모를 둘러보세요.</translation>
    </message>
    <message>
        <source>Quick tools</source>
        <translation>빠른 도구</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Recent plays</source>
        <translation>최근 게임</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>아직 없습니다.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Score a finished game</source>
        <translation>최종 점수 계산</translation>
    </message>
    <message>
        <source>Log a play</source>
        <translation>플레이 기록</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
</context>
<context>
    <name>tableside::KeepingBar</name>
    <message>
        <source>Export CSV</source>
        <translation>CSV 내보내기</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Plays restored: %1</source>
        <translation>복원한 플레이: %1</translation>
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
        <translation>확인</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>tableside::LogModel</name>
    <message>
        <source>No.</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>When</source>
        <translation>시점</translation>
    </message>
</context>
<context>
    <name>tableside::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>제거…</translation>
    </message>
    <message>
        <source>Insert before…</source>
        <translation>앞에 삽입…</translation>
    </message>
    <message>
        <source>Insert after…</source>
        <translation>뒤에 삽입…</translation>
    </message>
</context>
<context>
    <name>tableside::LoneBattleScreen</name>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>새로 시작</translation>
    </message>
</context>
<context>
    <name>tableside::MainWindow</name>
    <message>
        <source>%1 (demo, not saved)</source>
        <translation>%1 (데모, 저장 안 됨)</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>파일 열기</translation>
    </message>
    <message>
        <source>Export this play</source>
        <translation>이 플레이 내보내기</translation>
    </message>
    <message>
        <source>Export what we entered from the box</source>
        <translation>입력한 구성물 정보 내보내기</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>홈(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>파일 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export this play as a record…</source>
        <translation>플레이 기록 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>단축키(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>정보(&amp;A)</translation>
    </message>
    <message>
        <source>Tableside %1 is free software under the GNU GPL, version 3 or later.

The games belong to their publishers, who do not endorse this app.

The Korean and Malay translations are model-written.</source>
        <translation>Tableside %1 버전은 GNU GPL 버전 3 이상을 따르는 자유 소프트웨어입니다.

각 게임의 권리는 해당 퍼블리셔에 있으며, 이 앱은 퍼블리셔가 공인한 앱이 아닙니다.

한국어와 말레이어 번역은 AI 모델이 작성했습니다.</translation>
    </message>
    <message>
        <source>&amp;Table display</source>
        <translation>테이블 화면(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>다크 모드(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>글자 크게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>글자 작게(&amp;S)</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>시스템 언어</translation>
    </message>
    <message>
        <source>Share with the table</source>
        <translation>휴대폰과 공유</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>This file’s values for %1 differ from those that you have entered. Use the file’s for new plays? Stored plays keep their own.</source>
        <translation>이 파일의 %1 값이 직접 입력한 값과 다릅니다. 새 플레이부터 파일의 값을 사용할까요? 저장된 플레이는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Use the file’s</source>
        <translation>파일 값 사용</translation>
    </message>
    <message>
        <source>Export what we entered from the &amp;box</source>
        <translation>입력한 구성물 정보 내보내기(&amp;B)</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>사진 저장</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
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
        <translation>Enter: 밝게 표시된 답 또는 확인
숫자나 글자: 그 키가 적힌 답
Backspace, Esc: 탭 하나 또는 전부 취소
R: 주사위 굴리기
Tab, 화살표, Space: 그 밖의 항목으로 이동해 누르기
Ctrl+Z, Ctrl+Shift+Z: 실행 취소, 다시 실행
Ctrl+E: 조정
F2: 규칙
Ctrl+1, Ctrl+2…: 탭 전환
Ctrl++, Ctrl+-: 글자 크기
F11: 테이블 화면
Ctrl+T: 휴대폰과 공유
Ctrl+H, Ctrl+O, Ctrl+Q: 홈, 열기, 종료</translation>
    </message>
</context>
<context>
    <name>tableside::NewPlayScreen</name>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Setup checklist</source>
        <translation>준비 체크리스트</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Score it</source>
        <translation>계산</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Keep score by rounds</source>
        <translation>라운드별로 기록</translation>
    </message>
    <message>
        <source>Log a play</source>
        <translation>플레이 기록</translation>
    </message>
    <message>
        <source>Players, clockwise</source>
        <translation>플레이어 (시계 방향)</translation>
    </message>
</context>
<context>
    <name>tableside::NoticeBar</name>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>관련 규칙</translation>
    </message>
</context>
<context>
    <name>tableside::PhaseBar</name>
    <message>
        <source>Phases</source>
        <translation>단계</translation>
    </message>
</context>
<context>
    <name>tableside::PhaseCards</name>
    <message>
        <source>How the phase stands</source>
        <translation>단계 진행 상황</translation>
    </message>
</context>
<context>
    <name>tableside::PlayScreen</name>
    <message>
        <source>Before the first turn</source>
        <translation>첫 차례 전</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>차례</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>준비</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>&amp;Adjust, or enter out of turn…</source>
        <translation>조정 / 차례 외 입력(&amp;A)…</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>실행 취소: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>다시 실행: %1</translation>
    </message>
    <message>
        <source>End with a result…</source>
        <translation>결과 입력 후 종료…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Explain each new step</source>
        <translation>새 단계마다 설명하기</translation>
    </message>
</context>
<context>
    <name>tableside::PlayersEditor</name>
    <message>
        <source>Add a player</source>
        <translation>플레이어 추가</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>이 플레이어 제거</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>색: %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>플레이어 %1</translation>
    </message>
</context>
<context>
    <name>tableside::PlayersTab</name>
    <message>
        <source>People</source>
        <translation>명단</translation>
    </message>
    <message>
        <source>Same person as</source>
        <translation>합칠 대상</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>상대 전적</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 변경</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>합치기</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>이름을 바꿨습니다: %1 → %2</translation>
    </message>
</context>
<context>
    <name>tableside::PlaysModel</name>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>승자 없음</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>%1 승리</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M월 d일</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Under way, %1</source>
        <translation>진행 중, %1</translation>
    </message>
</context>
<context>
    <name>tableside::PlaysTab</name>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>All plays</source>
        <translation>모든 플레이</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>Past plays</source>
        <translation>지난 플레이</translation>
    </message>
    <message>
        <source>No plays found.</source>
        <translation>해당하는 플레이가 없습니다.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Search by player, map or faction</source>
        <translation>플레이어, 맵, 진영으로 검색</translation>
    </message>
</context>
<context>
    <name>tableside::ReplayPanel</name>
    <message>
        <source>Entry</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>재대결</translation>
    </message>
    <message>
        <source>Import into BG Stats has not been tried.</source>
        <translation>BG Stats에서 가져오기가 되는지는 확인하지 않았습니다.</translation>
    </message>
    <message>
        <source>Link copied.</source>
        <translation>링크를 복사했습니다.</translation>
    </message>
    <message>
        <source>PNG sheet</source>
        <translation>PNG 점수표</translation>
    </message>
    <message>
        <source>PDF sheet</source>
        <translation>PDF 점수표</translation>
    </message>
    <message>
        <source>BG Stats file</source>
        <translation>BG Stats 파일</translation>
    </message>
    <message>
        <source>BG Stats link</source>
        <translation>BG Stats 링크</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Entry %1 of %2</source>
        <translation>항목 %1 / %2</translation>
    </message>
    <message>
        <source>Brought back: %1</source>
        <translation>복원됨: %1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>삭제됨: %1</translation>
    </message>
</context>
<context>
    <name>tableside::ResultScreen</name>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>사진 저장</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>재대결</translation>
    </message>
</context>
<context>
    <name>tableside::ResultSheet</name>
    <message>
        <source>The lead</source>
        <translation>선두 변화</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>최종 점수</translation>
    </message>
    <message>
        <source>Points ahead of the table’s average</source>
        <translation>평균 대비 점수</translation>
    </message>
</context>
<context>
    <name>tableside::RulesPanel</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Save as a page to print…</source>
        <translation>인쇄용으로 저장…</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>규칙 검색</translation>
    </message>
    <message>
        <source>Other topics</source>
        <translation>다른 항목</translation>
    </message>
    <message>
        <source>Close the rules</source>
        <translation>규칙 닫기</translation>
    </message>
</context>
<context>
    <name>tableside::RulesScreen</name>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
</context>
<context>
    <name>tableside::ScoreTable</name>
    <message>
        <source>Final score</source>
        <translation>최종 점수</translation>
    </message>
</context>
<context>
    <name>tableside::ShareWindow</name>
    <message>
        <source>Share with the table</source>
        <translation>휴대폰과 공유</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same network, and take a seat.</source>
        <translation>같은 네트워크에 연결된 휴대폰으로 스캔한 뒤 자리를 고르세요.</translation>
    </message>
    <message>
        <source>Anyone with this address can join. The traffic is not encrypted.</source>
        <translation>이 주소를 아는 사람은 누구나 참여할 수 있습니다. 통신은 암호화되지 않습니다.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>공유 중지</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>게임으로 돌아가기</translation>
    </message>
    <message>
        <source>seated: tap to free</source>
        <translation>접속됨: 눌러 해제</translation>
    </message>
    <message>
        <source>no phone</source>
        <translation>접속 안 함</translation>
    </message>
    <message>
        <source>Renew the link</source>
        <translation>링크 새로 만들기</translation>
    </message>
    <message>
        <source>A phone with the host’s rights</source>
        <translation>호스트 권한을 가진 휴대폰</translation>
    </message>
    <message>
        <source>This computer’s addresses</source>
        <translation>이 컴퓨터의 주소</translation>
    </message>
    <message>
        <source>No phone can reach this address. Join a network, or pick another address.</source>
        <translation>휴대폰에서 접속할 수 없는 주소입니다. 네트워크에 연결하거나 다른 주소를 고르세요.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>tableside::SideRail</name>
    <message>
        <source>Phones</source>
        <translation>휴대폰</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
</context>
<context>
    <name>tableside::StandingsPanel</name>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>내역</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tap a line to mend it</source>
        <translation>눌러서 수정</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>최근</translation>
    </message>
</context>
<context>
    <name>tableside::StandingsStrip</name>
    <message>
        <source>Open the standings</source>
        <translation>순위표 열기</translation>
    </message>
</context>
<context>
    <name>tableside::StatementView</name>
    <message>
        <source>Figures</source>
        <translation>수치</translation>
    </message>
</context>
<context>
    <name>tableside::StatisticsModel</name>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>패</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Map or mission</source>
        <translation>맵 또는 미션</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>진영</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>최고</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
</context>
<context>
    <name>tableside::StatisticsTab</name>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>플레이어별</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>게임별</translation>
    </message>
    <message>
        <source>By map</source>
        <translation>맵별</translation>
    </message>
    <message>
        <source>By faction</source>
        <translation>진영별</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>상대 전적</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>모든 플레이어</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>No finished plays have anything to count here.</source>
        <translation>완료된 플레이에 여기서 집계할 내용이 없습니다.</translation>
    </message>
</context>
<context>
    <name>tableside::TableDisplay</name>
    <message>
        <source>Table display</source>
        <translation>테이블 화면</translation>
    </message>
    <message>
        <source>No play is open. Esc closes this.</source>
        <translation>열려 있는 플레이가 없습니다. Esc를 누르면 닫힙니다.</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1 차례</translation>
    </message>
</context>
<context>
    <name>tableside::TapButton</name>
    <message>
        <source>chosen</source>
        <translation>선택됨</translation>
    </message>
</context>
<context>
    <name>tableside::Text</name>
    <message>
        <source>There is no command or file “%1”.</source>
        <translation>“%1” 명령이나 파일이 없습니다.</translation>
    </message>
    <message>
        <source>--%1 does not go with: %2</source>
        <translation>--%1 옵션은 %2과(와) 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>--lang must be one of %1.</source>
        <translation>--lang 값은 %1 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>--database needs a path.</source>
        <translation>--database 옵션에는 경로가 필요합니다.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>사용법: %1</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from 0 up, not “%2”.</source>
        <translation>--%1 옵션에는 “%2” 대신 0 이상의 정수가 필요합니다.</translation>
    </message>
    <message>
        <source>Every command takes --database PATH, --lang en|ko|ms and --json. The FILE “-” is standard input.
Exit status: 0 done, 1 input refused, 2 wrong usage.</source>
        <translation>모든 명령에 --database PATH, --lang en|ko|ms, --json 옵션을 쓸 수 있습니다. FILE이 “-”이면 표준 입력입니다.
종료 상태: 0 완료, 1 입력 거부, 2 잘못된 사용법.</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>정확히</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>이상</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>공격횟수</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>명중</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>운드</translation>
    </message>
    <message>
        <source>Failed saves</source>
        <translation>세이브 실패</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>데미지</translation>
    </message>
    <message>
        <source>Wounds lost</source>
        <translation>잃은 운드</translation>
    </message>
    <message>
        <source>Models slain</source>
        <translation>처치 모델</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>격파</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>무시됨</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>시작 시각</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>No plays are stored yet.</source>
        <translation>저장된 플레이가 아직 없습니다.</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>항목 %1</translation>
    </message>
    <message>
        <source>play %1</source>
        <translation>플레이 %1</translation>
    </message>
    <message>
        <source>Open the window, with FILE if one is given.</source>
        <translation>창을 엽니다. FILE을 지정하면 그 파일을 엽니다.</translation>
    </message>
    <message>
        <source>Show a record’s state after all its entries, or after the first N.</source>
        <translation>기록의 모든 항목 또는 처음 N개를 적용한 상태를 표시합니다.</translation>
    </message>
    <message>
        <source>Show the units in an army list.</source>
        <translation>아미 리스트의 유닛을 표시합니다.</translation>
    </message>
    <message>
        <source>Give the exact result of a Warhammer 40,000 attack.</source>
        <translation>워해머 40,000 공격의 정확한 결과를 계산합니다.</translation>
    </message>
    <message>
        <source>List the stored plays, each with its id.</source>
        <translation>저장된 플레이를 id와 함께 나열합니다.</translation>
    </message>
    <message>
        <source>Store a record, and give its id.</source>
        <translation>기록을 저장하고 id를 출력합니다.</translation>
    </message>
    <message>
        <source>Print a stored play as a record.</source>
        <translation>저장된 플레이를 기록으로 출력합니다.</translation>
    </message>
    <message>
        <source>Append one entry, given as JSON, to a stored play.</source>
        <translation>JSON으로 지정한 항목 하나를 저장된 플레이에 추가합니다.</translation>
    </message>
    <message>
        <source>Draw the play screen for a record.</source>
        <translation>기록의 플레이 화면을 그립니다.</translation>
    </message>
    <message>
        <source>“tableside --help” lists the commands.</source>
        <translation>“tableside --help”로 명령 목록을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>To keep it anyway, add &quot;override&quot;: true.</source>
        <translation>그대로 진행하려면 &quot;override&quot;: true를 추가하세요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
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
        <translation>인불 세이브</translation>
    </message>
    <message>
        <source>Feel No Pain</source>
        <translation>필노페인</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>사거리</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>스킬</translation>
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
        <translation>%1 지휘</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1pt</translation>
    </message>
    <message>
        <source>%1th edition</source>
        <translation>%1판</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>결과를 출력할 수 없습니다.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <translation>추정 %1</translation>
    </message>
    <message>
        <source>There is no display to open %1 on. “tableside replay” shows a record here.</source>
        <translation>%1을(를) 열 디스플레이가 없습니다. “tableside replay”로 여기서 기록을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no display, so here is a demo play, from its last entries.</source>
        <translation>디스플레이가 없어 데모 플레이의 마지막 항목들을 표시합니다.</translation>
    </message>
    <message>
        <source>To open the window, run this again on a desktop, where DISPLAY or WAYLAND_DISPLAY is set.
--help lists the commands that need none.</source>
        <translation>창을 열려면 DISPLAY나 WAYLAND_DISPLAY가 설정된 데스크톱에서 다시 실행하세요.
디스플레이가 필요 없는 명령은 --help로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The file of plays was damaged. It is kept, unchanged, as %1, and a new one has been started.</source>
        <translation>플레이 파일이 손상되었습니다. 원본은 %1(으)로 그대로 보관하고 새 파일을 만들었습니다.</translation>
    </message>
    <message>
        <source>--size needs a width and height from 320x240 to 8192x8192, not “%1”.</source>
        <translation>--size 옵션에는 “%1” 대신 320x240부터 8192x8192까지의 너비와 높이가 필요합니다.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>중첩이 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>Line %1 has curly quotes, and JSON needs straight ones (&quot;).</source>
        <translation>%1행에 둥근 따옴표가 있습니다. JSON에는 곧은 따옴표(&quot;)를 써야 합니다.</translation>
    </message>
    <message>
        <source>It is truncated: the JSON breaks off at line %1.</source>
        <translation>내용이 잘렸습니다. JSON이 %1행에서 끊깁니다.</translation>
    </message>
    <message>
        <source>It is not valid JSON, or it is damaged: %1 at line %2, near “%3”.</source>
        <translation>올바른 JSON이 아니거나 손상되었습니다. %2행 “%3” 부근: %1.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1</source>
        <translation>열 수 없습니다: %1</translation>
    </message>
    <message>
        <source>It is larger than the limit of 16 MiB.</source>
        <translation>크기 한도인 16 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16. If it is a text file, save it again as UTF-8.</source>
        <translation>UTF-8이나 UTF-16 텍스트가 아닙니다. 텍스트 파일이라면 UTF-8로 다시 저장하세요.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>비어 있습니다.</translation>
    </message>
    <message>
        <source>It must be a JSON object in braces, not a list.</source>
        <translation>목록이 아니라 중괄호로 묶은 JSON 객체여야 합니다.</translation>
    </message>
    <message>
        <source>It is not a Tableside file of this kind: its field “format” must be “%1”.</source>
        <translation>올바른 종류의 Tableside 파일이 아닙니다. “format” 필드에는 “%1”이(가) 들어가야 합니다.</translation>
    </message>
    <message>
        <source>It is a version %1 file, from a newer Tableside. This one reads up to version %2.</source>
        <translation>상위 버전의 Tableside에서 만든 파일(버전 %1)입니다. 이 앱은 버전 %2까지만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>표준 입력</translation>
    </message>
    <message>
        <source>Unreadable army</source>
        <translation>읽을 수 없는 아미</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be moved aside.</source>
        <translation>%1 파일이 손상되었으며 다른 곳으로 옮길 수도 없습니다.</translation>
    </message>
    <message>
        <source>%1 is from a newer Tableside: its version is %2, and this one reads up to %3. It has not been changed.</source>
        <translation>%1은(는) 상위 버전의 Tableside에서 만든 파일(버전 %2)입니다. 이 앱은 버전 %3까지만 읽을 수 있습니다. 파일은 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 is another program’s database. It has not been changed.</source>
        <translation>%1은(는) 다른 프로그램의 데이터베이스입니다. 파일은 바꾸지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a database (%2). It has not been changed.</source>
        <translation>%1은(는) 손상되었거나 데이터베이스가 아닙니다(%2). 파일은 바꾸지 않았습니다.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Nothing is lost: free some space and try again.</source>
        <translation>%1 파일이 있는 디스크가 가득 찼습니다. 데이터는 그대로 있으니 공간을 확보한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only or missing (%2).</source>
        <translation>%1에 쓸 수 없습니다. 파일이나 폴더가 읽기 전용이거나 없습니다(%2).</translation>
    </message>
    <message>
        <source>Another program is keeping %1 locked. Try again.</source>
        <translation>다른 프로그램이 %1 파일을 잠그고 있습니다. 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written (%2). Check that the disk has space, and try again.</source>
        <translation>%1 파일을 읽거나 쓸 수 없습니다(%2). 디스크 공간을 확인하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The database is damaged: a stored value cannot be read.</source>
        <translation>데이터베이스가 손상되어 저장된 값을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>No stored play has the id “%1”.</source>
        <translation>id가 “%1”인 플레이가 없습니다.</translation>
    </message>
    <message>
        <source>Several plays have an id that starts with “%1”.</source>
        <translation>id가 “%1”(으)로 시작하는 플레이가 여러 개입니다.</translation>
    </message>
    <message>
        <source>The play has just changed somewhere else. Nothing was added: look again, then send it again.</source>
        <translation>방금 다른 곳에서 플레이가 바뀌어 아무것도 추가하지 않았습니다. 확인한 뒤 다시 보내세요.</translation>
    </message>
    <message>
        <source>Edit entry %1</source>
        <translation>항목 %1 편집</translation>
    </message>
    <message>
        <source>Remove entry %1</source>
        <translation>항목 %1 제거</translation>
    </message>
    <message>
        <source>Insert entry %1</source>
        <translation>항목 %1 삽입</translation>
    </message>
    <message>
        <source>a UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>It must be an object in braces.</source>
        <translation>중괄호로 묶은 객체여야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n entry(s), so it cannot be replayed up to %1.</source>
        <translation>
            <numerusform>항목이 %n개뿐이라 %1번까지 재생할 수 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The database is damaged: a play’s revisions do not fit together.</source>
        <translation>데이터베이스가 손상되어 플레이의 수정 이력이 서로 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Reading the catalogues was stopped.</source>
        <translation>카탈로그 읽기를 중단했습니다.</translation>
    </message>
    <message>
        <source>The catalogue “%1” is linked to, but is not in the folder.</source>
        <translation>연결된 “%1” 카탈로그가 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>“%1” is in a catalogue that is not in the folder.</source>
        <translation>“%1”이(가) 실린 카탈로그가 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>Its statistics are from a catalogue for %1th edition.</source>
        <translation>능력치를 %1판 카탈로그에서 가져왔습니다.</translation>
    </message>
    <message>
        <source>%1 is not a folder with catalogues (.cat, .gst or .json) in it.</source>
        <translation>%1은(는) 카탈로그(.cat, .gst, .json)가 든 폴더가 아닙니다.</translation>
    </message>
    <message>
        <source>It is not a catalogue.</source>
        <translation>카탈로그가 아닙니다.</translation>
    </message>
    <message>
        <source>The zip archive is damaged, truncated or encrypted. Export the list again.</source>
        <translation>zip 파일이 손상되었거나, 잘렸거나, 암호화되어 있습니다. 리스트를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>Unzipped, it is larger than the limit of 64 MiB.</source>
        <translation>압축을 풀면 크기 한도인 64 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>The zip archive must hold one army list, and it holds %1.</source>
        <translation>zip 파일에는 아미 리스트가 하나만 있어야 하는데 %1개가 있습니다.</translation>
    </message>
    <message>
        <source>An XML element has more than %1 different fields.</source>
        <translation>XML 요소 하나의 필드가 %1종류를 넘습니다.</translation>
    </message>
    <message>
        <source>It has a DTD (&lt;!DOCTYPE&gt;), which no army list needs and which is not read.</source>
        <translation>DTD(&lt;!DOCTYPE&gt;)가 있습니다. 아미 리스트에는 필요 없으며 읽지 않습니다.</translation>
    </message>
    <message>
        <source>It is truncated: the XML breaks off at line %1.</source>
        <translation>내용이 잘렸습니다. XML이 %1행에서 끊깁니다.</translation>
    </message>
    <message>
        <source>It is not valid XML at line %1: %2</source>
        <translation>%1행의 XML이 올바르지 않습니다: %2</translation>
    </message>
    <message>
        <source>The list does not say which models “%1” are; “%2” is used.</source>
        <translation>리스트에 “%1”의 모델 정보가 없어 “%2”을(를) 사용합니다.</translation>
    </message>
    <message>
        <source>No unit of this name is in the catalogues.</source>
        <translation>카탈로그에 이 이름의 유닛이 없습니다.</translation>
    </message>
    <message>
        <source>The list does not say which “%1” carries what, so their wargear is shared out.</source>
        <translation>“%1”의 모델별 장비가 리스트에 없어 워기어를 나누어 배정했습니다.</translation>
    </message>
    <message>
        <source>It is a catalogue, not an army list.</source>
        <translation>아미 리스트가 아니라 카탈로그입니다.</translation>
    </message>
    <message>
        <source>It is not an army list: it has neither “roster” nor “units”.</source>
        <translation>아미 리스트가 아닙니다. “roster”도 “units”도 없습니다.</translation>
    </message>
    <message>
        <source>No units were found in it. An army list is a .ros, .rosz or JSON roster, or text with lines such as “Wardens (80 points)”.</source>
        <translation>유닛을 찾지 못했습니다. 아미 리스트는 .ros, .rosz, JSON 로스터이거나 “Wardens (80 points)” 같은 줄이 있는 텍스트입니다.</translation>
    </message>
    <message>
        <source>The units add up to %1 points, but the list says %2.</source>
        <translation>유닛 합계는 %1포인트인데 리스트에는 %2포인트로 적혀 있습니다.</translation>
    </message>
    <message>
        <source>“%1” has “%2” for its %3, which must be a whole number up to %4.</source>
        <translation>“%1”의 %3 값이 “%2”입니다. %4 이하의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>It joins a unit that is not in the list.</source>
        <translation>합류할 유닛이 리스트에 없습니다.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 units.</source>
        <translation>유닛이 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>It is for %1th edition. Only 10th and 11th edition can be read.</source>
        <translation>%1판용입니다. 10판과 11판만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>It is for another game, “%1”, not Warhammer 40,000 10th or 11th edition.</source>
        <translation>워해머 40,000 10판이나 11판이 아닌 다른 게임(“%1”)용입니다.</translation>
    </message>
    <message>
        <source>The invulnerable save “%1” cannot be read.</source>
        <translation>인불 세이브 “%1” 값을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The number of “%1” must be from 0 to %2.</source>
        <translation>“%1”의 수는 0부터 %2까지여야 합니다.</translation>
    </message>
    <message>
        <source>A unit has more than %1 models, items and abilities listed.</source>
        <translation>한 유닛에 적힌 모델, 장비, 능력이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The list marks none of it as a model, so it is taken as one model.</source>
        <translation>리스트에 모델 표시가 없어 모델 1개로 처리합니다.</translation>
    </message>
    <message>
        <source>The number of “%1” is taken from its name.</source>
        <translation>“%1”의 수는 이름에서 가져왔습니다.</translation>
    </message>
    <message>
        <source>The list does not say that any model carries “%1”.</source>
        <translation>리스트에 “%1”을(를) 장비한 모델이 없습니다.</translation>
    </message>
    <message>
        <source>The list does not say who carries “%1”, so it is given to “%2”.</source>
        <translation>“%1”을(를) 장비한 모델이 리스트에 없어 “%2”에 배정했습니다.</translation>
    </message>
    <message>
        <source>Several profiles could be that of “%1”; “%2” is used.</source>
        <translation>“%1”에 해당하는 프로필이 여러 개여서 “%2”을(를) 사용합니다.</translation>
    </message>
    <message>
        <source>“%1” lacks a number for T, Sv or W.</source>
        <translation>“%1”의 T, Sv, W 중 빠진 값이 있습니다.</translation>
    </message>
    <message>
        <source>No profile is given for: %1.</source>
        <translation>%1의 프로필이 없습니다.</translation>
    </message>
    <message>
        <source>No statistics are given for: %1.</source>
        <translation>%1의 능력치가 없습니다.</translation>
    </message>
    <message>
        <source>“%1” lacks a value for A, S or D.</source>
        <translation>“%1”의 A, S, D 중 빠진 값이 있습니다.</translation>
    </message>
    <message>
        <source>It has %1 of “%2” for %3 models. Check its size.</source>
        <translation>모델은 %3개인데 “%2”은(는) %1개입니다. 유닛 규모를 확인하세요.</translation>
    </message>
    <message>
        <source>Line %1: a pasted list can have %2 lines of %3 characters at most.</source>
        <translation>%1행: 붙여넣는 리스트는 최대 %2행, 행마다 %3자까지입니다.</translation>
    </message>
    <message>
        <source>Line %1 has a Power Level, so it is for 8th or 9th edition. Only 10th and 11th edition can be read.</source>
        <translation>%1행에 파워 레벨이 있으므로 8판이나 9판용입니다. 10판과 11판만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>It is for another game, not Warhammer 40,000: line %1 says “%2”.</source>
        <translation>워해머 40,000이 아닌 다른 게임용입니다. %1행: “%2”.</translation>
    </message>
    <message>
        <source>Further lines not understood: %1.</source>
        <translation>그 밖에 해석하지 못한 행: %1.</translation>
    </message>
    <message>
        <source>Line %1 is not understood: “%2”.</source>
        <translation>%1행을 해석하지 못했습니다: “%2”.</translation>
    </message>
    <message>
        <source>More of “%1” have wargear than the list counts.</source>
        <translation>워기어를 가진 “%1”의 수가 리스트에 적힌 수보다 많습니다.</translation>
    </message>
    <message>
        <source>It is read as one model. If it is a squad, paste the list again with its indents.</source>
        <translation>모델 하나로 읽었습니다. 분대라면 들여쓰기를 살려 리스트를 다시 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Its heading counts %1 models, but %2 are listed.</source>
        <translation>제목에는 모델이 %1개인데 %2개가 나열되어 있습니다.</translation>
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
        <translation>%1 해제</translation>
    </message>
    <message>
        <source>Turn order:</source>
        <translation>턴 순서:</translation>
    </message>
    <message>
        <source>Next:</source>
        <translation>다음:</translation>
    </message>
    <message>
        <source>Entry %1 (%2) is kept as an override. %3</source>
        <translation>항목 %1(%2)은(는) 예외로 허용해 유지합니다. %3</translation>
    </message>
    <message>
        <source>There is no entry %1.</source>
        <translation>%1번 항목이 없습니다.</translation>
    </message>
    <message>
        <source>A play can hold at most %1 entries.</source>
        <translation>한 플레이의 항목은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Entry %1 (%2) no longer makes sense, and is kept as void.</source>
        <translation>항목 %1(%2)은(는) 앞뒤가 맞지 않게 되어 무효 처리합니다.</translation>
    </message>
    <message>
        <source>a time in ISO 8601, such as 2026-03-01T19:30:00Z</source>
        <translation>ISO 8601 형식의 시각(예: 2026-03-01T19:30:00Z)</translation>
    </message>
    <message>
        <source>Player %1 has an empty name.</source>
        <translation>플레이어 %1의 이름이 비어 있습니다.</translation>
    </message>
    <message>
        <source>The name of player %1 has a line break or a control character.</source>
        <translation>플레이어 %1의 이름에 줄 바꿈이나 제어 문자가 있습니다.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>검정</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>분홍</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>갈색</translation>
    </message>
    <message>
        <source>White</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>회색</translation>
    </message>
    <message>
        <source>This game is for %1 players, not %2.</source>
        <translation>이 게임은 %2인용이 아니라 %1인용입니다.</translation>
    </message>
    <message>
        <source>This game is for %1 to %2 players, not %3.</source>
        <translation>이 게임은 %3인용이 아니라 %1~%2인용입니다.</translation>
    </message>
    <message>
        <source>Two players have the same name, “%1”.</source>
        <translation>이름이 “%1”인 플레이어가 두 명입니다.</translation>
    </message>
    <message>
        <source>Two players have the same UUID.</source>
        <translation>두 플레이어의 UUID가 같습니다.</translation>
    </message>
    <message>
        <source>the name of a player (%1)</source>
        <translation>플레이어 이름(%1)</translation>
    </message>
    <message>
        <source>Nobody is called “%1”. The players are %2.</source>
        <translation>“%1” 플레이어는 없습니다. 참가자는 %2입니다.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1이(가) 두 번 들어 있습니다.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Field “%1”: %2</source>
        <translation>“%1” 필드: %2</translation>
    </message>
    <message>
        <source>Field “%1” is missing. It must be %2.</source>
        <translation>“%1” 필드가 없습니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>Field “%1” must be %2, not %3.</source>
        <translation>“%1” 필드에 %3은(는) 쓸 수 없습니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1부터 %2까지의 정수</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>text of at most %1 characters</source>
        <translation>%1자 이하의 텍스트</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>The list has %1 items, and the limit is %2.</source>
        <translation>목록의 항목이 %1개입니다. 한도는 %2개입니다.</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>중괄호로 묶은 객체</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>There is no field “%1”. Did you mean “%2”?</source>
        <translation>“%1” 필드는 없습니다. 혹시 “%2”인가요?</translation>
    </message>
    <message>
        <source>No number in a play can pass %1.</source>
        <translation>플레이의 모든 숫자는 %1 이하여야 합니다.</translation>
    </message>
    <message>
        <source>%1 set to %2</source>
        <translation>%1을(를) %2(으)로 설정했습니다</translation>
    </message>
    <message>
        <source>%1 set to %2 (%3)</source>
        <translation>%1을(를) %2(으)로 설정했습니다 (%3)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>직접 설정</translation>
    </message>
    <message>
        <source>Nobody wins</source>
        <translation>승자 없음</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>최종 점수</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 승리</translation>
    </message>
    <message>
        <source>%1 share the win</source>
        <translation>%1 공동 승리</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>시대</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Armies on the card</source>
        <translation>카드의 군대</translation>
    </message>
    <message>
        <source>Siege tokens</source>
        <translation>공성토큰</translation>
    </message>
    <message>
        <source>Keep the grid</source>
        <translation>군대 표 기록</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>A region’s token</source>
        <translation>지역 토큰</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>지역</translation>
    </message>
    <message>
        <source>An empire’s card</source>
        <translation>제국카드</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>It starts with</source>
        <translation>시작 건축물</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>모름</translation>
    </message>
    <message>
        <source>Start land</source>
        <translation>시작 땅</translation>
    </message>
    <message>
        <source>Fleets and caravans</source>
        <translation>함대와 카라반</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>특수능력</translation>
    </message>
    <message>
        <source>Siege track</source>
        <translation>공성트랙</translation>
    </message>
    <message>
        <source>End the step</source>
        <translation>단계 종료</translation>
    </message>
    <message>
        <source>Claim a turn</source>
        <translation>차례 선언</translation>
    </message>
    <message>
        <source>Empire</source>
        <translation>제국</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>건국</translation>
    </message>
    <message>
        <source>It ousts</source>
        <translation>몰아낼 상대</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>확장</translation>
    </message>
    <message>
        <source>Replaces my retired army</source>
        <translation>내 퇴역 군대 교체</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>요새</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>전투</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>공멸</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>By the dice</source>
        <translation>주사위로</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>공격자</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>방어자</translation>
    </message>
    <message>
        <source>Re-roll, if due</source>
        <translation>리롤(해당 시)</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>공성</translation>
    </message>
    <message>
        <source>With a siege token</source>
        <translation>공성토큰 사용</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Monuments</source>
        <translation>기념물</translation>
    </message>
    <message>
        <source>Resource lands</source>
        <translation>자원 땅</translation>
    </message>
    <message>
        <source>Count armies</source>
        <translation>군대 세기</translation>
    </message>
    <message>
        <source>Count structures</source>
        <translation>건축물 세기</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>건축물</translation>
    </message>
    <message>
        <source>No battle has just been lost.</source>
        <translation>직전에 패배한 전투가 없습니다.</translation>
    </message>
    <message>
        <source>No battle is waiting for its dice.</source>
        <translation>주사위를 굴릴 전투가 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>That side rolls %n dice, not %1.</source>
        <translation>
            <numerusform>그쪽은 주사위를 %1개가 아니라 %n개 굴립니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 대 %2.</translation>
    </message>
    <message>
        <source>Remove the defending army.</source>
        <translation>방어 군대를 제거하세요.</translation>
    </message>
    <message>
        <source>Remove both armies.</source>
        <translation>양쪽 군대를 제거하세요.</translation>
    </message>
    <message>
        <source>Remove the fort.</source>
        <translation>요새를 제거하세요.</translation>
    </message>
    <message>
        <source>Nobody fights their own army.</source>
        <translation>자기 군대와는 싸울 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no army in %2.</source>
        <translation>%2에는 %1의 군대가 없습니다.</translation>
    </message>
    <message>
        <source>%1 invades %2</source>
        <translation>%1이(가) %2을(를) 침공했습니다</translation>
    </message>
    <message>
        <source>Win %1, tie %2, lose %3.</source>
        <translation>승리 %1, 공멸 %2, 패배 %3.</translation>
    </message>
    <message>
        <source>%1 wins the battle</source>
        <translation>%1이(가) 전투에서 승리했습니다</translation>
    </message>
    <message>
        <source>%1 ties the battle</source>
        <translation>%1이(가) 전투에서 공멸했습니다</translation>
    </message>
    <message>
        <source>%1 loses the battle</source>
        <translation>%1이(가) 전투에서 패배했습니다</translation>
    </message>
    <message>
        <source>Enter the siege track from your catapult first.</source>
        <translation>먼저 투석기의 공성트랙을 입력하세요.</translation>
    </message>
    <message>
        <source>The siege track is full.</source>
        <translation>공성트랙이 가득 찼습니다.</translation>
    </message>
    <message>
        <source>%1 holds no siege token.</source>
        <translation>%1에게는 공성토큰이 없습니다.</translation>
    </message>
    <message>
        <source>%1 lays siege, at +%2</source>
        <translation>%1이(가) 공성을 시도했습니다 (+%2)</translation>
    </message>
    <message>
        <source>%1 removes the invading army</source>
        <translation>%1이(가) 침공한 군대를 제거했습니다</translation>
    </message>
    <message>
        <source>The siege track is noted</source>
        <translation>공성트랙을 저장했습니다</translation>
    </message>
    <message>
        <source>The roll is lost. Lay siege, or give up?</source>
        <translation>전투에서 졌습니다. 공성할까요, 포기할까요?</translation>
    </message>
    <message>
        <source>A siege puts a piece on the catapult’s track, and fights again with that space’s bonus.</source>
        <translation>공성하면 투석기 트랙에 말을 하나 놓고, 그 칸의 보너스를 받아 다시 싸웁니다.</translation>
    </message>
    <message>
        <source>remove the invading army</source>
        <translation>침공 군대 제거</translation>
    </message>
    <message>
        <source>+%1, wins %2</source>
        <translation>+%1, 승률 %2</translation>
    </message>
    <message>
        <source>With an army</source>
        <translation>군대 사용</translation>
    </message>
    <message>
        <source>Invade</source>
        <translation>침공</translation>
    </message>
    <message>
        <source>Mountain or forest</source>
        <translation>산 또는 숲</translation>
    </message>
    <message>
        <source>By sea</source>
        <translation>해상 침공</translation>
    </message>
    <message>
        <source>Card bonus</source>
        <translation>카드 보너스</translation>
    </message>
    <message>
        <source>Other defence</source>
        <translation>기타 방어</translation>
    </message>
    <message>
        <source>What are you up against?</source>
        <translation>방어 조건을 고르세요.</translation>
    </message>
    <message>
        <source>Each side counts its highest die. A tie removes both armies. Tap the dice, or just the result.</source>
        <translation>양쪽의 가장 높은 눈을 비교하며, 같으면 공멸합니다. 주사위 눈을 입력하거나 결과만 누르세요.</translation>
    </message>
    <message>
        <source>A player has only %1 armies.</source>
        <translation>플레이어의 군대는 %1개뿐입니다.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>집계됨</translation>
    </message>
    <message>
        <source>This play keeps no grid of armies. Give a standing instead.</source>
        <translation>이 플레이는 군대 표를 기록하지 않습니다. 대신 세력을 입력하세요.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>This play keeps the grid, and standings follow from it.</source>
        <translation>이 플레이는 군대 표를 기록하며, 세력은 표에서 계산됩니다.</translation>
    </message>
    <message>
        <source>The land has</source>
        <translation>현재 건축물</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>기념물</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>잔존</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>우세</translation>
    </message>
    <message>
        <source>Supremacy</source>
        <translation>제패</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>둘 다 없음</translation>
    </message>
    <message>
        <source>City</source>
        <translation>도시</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>수도</translation>
    </message>
    <message>
        <source>three numbers: presence, dominance and supremacy</source>
        <translation>숫자 세 개(잔존, 우세, 제패)</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>지역 %1</translation>
    </message>
    <message>
        <source>Our readings of open rules</source>
        <translation>모호한 규칙의 해석</translation>
    </message>
    <message>
        <source>A tie by sea</source>
        <translation>해상 침공 공멸</translation>
    </message>
    <message>
        <source>Re-roll to win</source>
        <translation>리롤해 이기면 승리</translation>
    </message>
    <message>
        <source>Re-roll only a 1</source>
        <translation>1만 리롤</translation>
    </message>
    <message>
        <source>Siege pieces</source>
        <translation>공성 말</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>소모</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>반환</translation>
    </message>
    <message>
        <source>Stay all turn</source>
        <translation>차례 내내 유지</translation>
    </message>
    <message>
        <source>Track full</source>
        <translation>트랙이 차면</translation>
    </message>
    <message>
        <source>The army is lost</source>
        <translation>군대 제거</translation>
    </message>
    <message>
        <source>Use the last space again</source>
        <translation>마지막 칸 재사용</translation>
    </message>
    <message>
        <source>That score taken too</source>
        <translation>그 점수도 겹치면</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>계속 이동</translation>
    </message>
    <message>
        <source>Go the other way</source>
        <translation>반대로 이동</translation>
    </message>
    <message>
        <source>Monuments go with</source>
        <translation>기념물 건설 기준</translation>
    </message>
    <message>
        <source>Active armies</source>
        <translation>활동 군대</translation>
    </message>
    <message>
        <source>Any own army</source>
        <translation>모든 내 군대</translation>
    </message>
    <message>
        <source>No token</source>
        <translation>토큰 없음</translation>
    </message>
    <message>
        <source>Scores 0</source>
        <translation>0점</translation>
    </message>
    <message>
        <source>Keeps the last one</source>
        <translation>이전 토큰 유지</translation>
    </message>
    <message>
        <source>Marauder points</source>
        <translation>약탈자 승점</translation>
    </message>
    <message>
        <source>Empty lands reduce</source>
        <translation>빈 땅도 붕괴</translation>
    </message>
    <message>
        <source>Kingdoms build</source>
        <translation>왕국도 건설</translation>
    </message>
    <message>
        <source>%1 has already claimed %2.</source>
        <translation>%1은(는) 이미 %2을(를) 선언했습니다.</translation>
    </message>
    <message>
        <source>%1 has had a turn in this epoch.</source>
        <translation>%1은(는) 이번 시대의 차례를 이미 마쳤습니다.</translation>
    </message>
    <message>
        <source>The call has already passed %1.</source>
        <translation>%1은(는) 이미 호명이 지나갔습니다.</translation>
    </message>
    <message>
        <source>no token</source>
        <translation>토큰 없음</translation>
    </message>
    <message>
        <source>The card of %1 is noted</source>
        <translation>%1 카드를 저장했습니다</translation>
    </message>
    <message>
        <source>The region tokens are placed</source>
        <translation>지역 토큰 배치 완료</translation>
    </message>
    <message>
        <source>No empire is being called.</source>
        <translation>호명 중인 제국이 없습니다.</translation>
    </message>
    <message>
        <source>Every empire that is left must have an owner.</source>
        <translation>남은 제국에는 모두 주인이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Nobody has %1</source>
        <translation>%1을(를) 가진 사람이 없습니다</translation>
    </message>
    <message>
        <source>The draft is done</source>
        <translation>드래프트 완료</translation>
    </message>
    <message>
        <source>%1 stops expanding</source>
        <translation>%1이(가) 확장을 마쳤습니다</translation>
    </message>
    <message>
        <source>This step needs an answer of its own.</source>
        <translation>이 단계는 직접 입력해야 합니다.</translation>
    </message>
    <message>
        <source>%1’s turn is not scored yet.</source>
        <translation>%1의 승점을 아직 계산하지 않았습니다.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>게임이 끝났습니다.</translation>
    </message>
    <message>
        <source>%1 takes a turn</source>
        <translation>%1이(가) 차례를 시작했습니다</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1이(가) %2 카드를 냈습니다</translation>
    </message>
    <message>
        <source>Region tokens</source>
        <translation>지역 토큰</translation>
    </message>
    <message>
        <source>What does the token of %1 show in this epoch?</source>
        <translation>이번 시대 %1 토큰에 적힌 숫자는 무엇인가요?</translation>
    </message>
    <message>
        <source>Read the three numbers from your tokens. They are remembered for later plays. The buttons are only guesses.</source>
        <translation>토큰에 적힌 숫자 세 개를 입력하세요. 다음 플레이에도 그대로 쓰입니다. 버튼의 값은 추정치입니다.</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>입력 끝</translation>
    </message>
    <message>
        <source>no more tokens</source>
        <translation>남은 토큰 없음</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>드래프트</translation>
    </message>
    <message>
        <source>In this order, draw a card and give it to anyone who has none.</source>
        <translation>이 순서대로 카드를 뽑아 카드가 없는 사람에게 주세요.</translation>
    </message>
    <message>
        <source>In this order, look through the pile and keep one card.</source>
        <translation>이 순서대로 더미를 보고 카드 한 장을 가지세요.</translation>
    </message>
    <message>
        <source>Both piles travel at once. Keep your picks secret: the owner claims each empire when it is called.</source>
        <translation>두 더미를 동시에 돌립니다. 고른 카드는 숨겨 두었다가 자기 제국이 호명되면 공개하세요.</translation>
    </message>
    <message>
        <source>Empire pick</source>
        <translation>제국 선택</translation>
    </message>
    <message>
        <source>Event pick</source>
        <translation>사건 선택</translation>
    </message>
    <message>
        <source>Everyone has both cards</source>
        <translation>모두 두 장씩 받음</translation>
    </message>
    <message>
        <source>%1 gets both piles together, and chooses which to look at first.</source>
        <translation>%1은(는) 두 더미를 함께 받아 먼저 볼 쪽을 고릅니다.</translation>
    </message>
    <message>
        <source>Place in the call</source>
        <translation>호명 순서</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>호명</translation>
    </message>
    <message>
        <source>Who has this empire?</source>
        <translation>이 제국은 누가 가지고 있나요?</translation>
    </message>
    <message>
        <source>Call the empires from the card back. Who is next?</source>
        <translation>카드 뒷면 순서대로 제국을 호명하세요. 다음은 누구인가요?</translation>
    </message>
    <message>
        <source>An empire that nobody has is skipped.</source>
        <translation>주인이 없는 제국은 건너뜁니다.</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>시대 %1/%2</translation>
    </message>
    <message>
        <source>Each player takes 25 armies.</source>
        <translation>각자 군대 25개를 가져갑니다.</translation>
    </message>
    <message>
        <source>For each epoch set aside, unseen, %1 empire cards and %1 event cards.</source>
        <translation>시대마다 제국카드 %1장과 사건카드 %1장을 보지 않고 따로 두세요.</translation>
    </message>
    <message>
        <source>Sort the region tokens by epoch.</source>
        <translation>지역 토큰을 시대별로 나누세요.</translation>
    </message>
    <message>
        <source>In their first order, the players start on 1 to %1 points.</source>
        <translation>첫 순서에 따라 1~%1점에서 시작합니다.</translation>
    </message>
    <message>
        <source>Tableside asks for card and token values from your box when it first needs them, and remembers them.</source>
        <translation>카드와 토큰의 값은 처음 필요할 때 한 번만 입력하면 저장됩니다.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>시작할 때</translation>
    </message>
    <message>
        <source>Pick from the pile</source>
        <translation>더미에서 선택</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Join a game under way</source>
        <translation>게임 도중부터 기록</translation>
    </message>
    <message>
        <source>History of the World</source>
        <translation>세계의 역사</translation>
    </message>
    <message>
        <source>Finish the battle first.</source>
        <translation>먼저 전투를 끝내세요.</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>기타 승점</translation>
    </message>
    <message>
        <source>No two players share a score, and %1 is taken: go up or down.</source>
        <translation>%1점에는 이미 다른 플레이어가 있습니다. 동점은 안 되므로 위나 아래 칸으로 옮기세요.</translation>
    </message>
    <message>
        <source>That score was taken</source>
        <translation>동점 조정</translation>
    </message>
    <message>
        <source>%1 scores %2, and is on %3</source>
        <translation>%1이(가) %2점을 얻어 %3점이 되었습니다</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Is the board right? Then score.</source>
        <translation>보드와 맞는지 확인하고 승점을 계산하세요.</translation>
    </message>
    <message>
        <source>Tap your standing in each region that changed, then score.</source>
        <translation>세력이 바뀐 지역을 눌러 고친 뒤 승점을 계산하세요.</translation>
    </message>
    <message>
        <source>Presence is 1 army, dominance 2 and more than each rival, supremacy 3 and no rival. A capital is 2, a city or monument 1.</source>
        <translation>잔존은 군대 1개 이상, 우세는 2개 이상이면서 어느 상대보다도 많을 때, 제패는 3개 이상이면서 상대 군대가 없을 때입니다. 수도는 2점, 도시와 기념물은 1점입니다.</translation>
    </message>
    <message>
        <source>Nothing scores yet.</source>
        <translation>아직 얻을 승점이 없습니다.</translation>
    </message>
    <message>
        <source>If the score is taken</source>
        <translation>동점이 되면</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>%1점 획득</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Score, and go to %1</source>
        <translation>득점 후 %1점으로</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1점은 동점</translation>
    </message>
    <message>
        <source>No two players can share a score.</source>
        <translation>다른 플레이어와 동점이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>군대</translation>
    </message>
    <message>
        <source>Has played</source>
        <translation>차례 마침</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>%1시대</translation>
    </message>
    <message>
        <source>A kingdom is played before the empire is founded.</source>
        <translation>왕국카드는 제국을 건국하기 전에 냅니다.</translation>
    </message>
    <message>
        <source>A kingdom must be played in its own epoch.</source>
        <translation>왕국카드는 해당 시대에만 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Nobody has claimed a turn.</source>
        <translation>차례를 선언한 사람이 없습니다.</translation>
    </message>
    <message>
        <source>It is %1’s turn, not %2’s.</source>
        <translation>지금은 %2이(가) 아니라 %1의 차례입니다.</translation>
    </message>
    <message>
        <source>The armies have stopped expanding.</source>
        <translation>군대 확장이 끝났습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The card gives %n army(s), and none is left.</source>
        <translation>
            <numerusform>카드의 군대 %n개를 모두 썼습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the monument.</source>
        <translation>기념물을 제거하세요.</translation>
    </message>
    <message>
        <source>Turn the capital into a city.</source>
        <translation>수도를 도시로 바꾸세요.</translation>
    </message>
    <message>
        <source>Remove the city.</source>
        <translation>도시를 제거하세요.</translation>
    </message>
    <message>
        <source>It is founded already.</source>
        <translation>이미 건국했습니다.</translation>
    </message>
    <message>
        <source>%1 settles the start land</source>
        <translation>%1이(가) 시작 땅에 건국했습니다</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>확장</translation>
    </message>
    <message>
        <source>%1 places an army</source>
        <translation>%1이(가) 군대를 놓았습니다</translation>
    </message>
    <message>
        <source>%1 places an army in %2</source>
        <translation>%1이(가) %2에 군대를 놓았습니다</translation>
    </message>
    <message>
        <source>%1 builds a fort</source>
        <translation>%1이(가) 요새를 지었습니다</translation>
    </message>
    <message>
        <source>The monuments are built already.</source>
        <translation>기념물은 이미 건설했습니다.</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>건설</translation>
    </message>
    <message numerus="yes">
        <source>%1 builds %n monument(s)</source>
        <translation>
            <numerusform>%1이(가) 기념물 %n개를 지었습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Lay the active armies on their sides.</source>
        <translation>활동 군대를 눕히세요.</translation>
    </message>
    <message>
        <source>No event is played during a battle.</source>
        <translation>전투 중에는 사건카드를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A player drafts one event an epoch, and %1 has played them all.</source>
        <translation>%1은(는) 사건카드를 모두 썼습니다. 사건카드는 시대마다 한 장씩만 받습니다.</translation>
    </message>
    <message>
        <source>A kingdom takes no boosts.</source>
        <translation>왕국에는 강화카드를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>a kingdom</source>
        <translation>왕국</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>사건</translation>
    </message>
    <message numerus="yes">
        <source>%n army(s) on the card</source>
        <translation>
            <numerusform>카드의 군대 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n siege token(s)</source>
        <translation>
            <numerusform>공성토큰 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 in battle</source>
        <translation>전투 +%1</translation>
    </message>
    <message>
        <source>Kingdom</source>
        <translation>왕국</translation>
    </message>
    <message>
        <source>Clear the start land, and put an army there.</source>
        <translation>시작 땅을 비우고 군대를 놓으세요.</translation>
    </message>
    <message>
        <source>Clear %1, and put an army there.</source>
        <translation>%1을(를) 비우고 군대를 놓으세요.</translation>
    </message>
    <message>
        <source>With neither</source>
        <translation>둘 다 없음</translation>
    </message>
    <message>
        <source>With a city</source>
        <translation>도시로 시작</translation>
    </message>
    <message>
        <source>With a capital</source>
        <translation>수도로 시작</translation>
    </message>
    <message>
        <source>a marauder</source>
        <translation>약탈자</translation>
    </message>
    <message>
        <source>Place armies, build forts or invade.</source>
        <translation>군대를 놓거나, 요새를 짓거나, 침공하세요.</translation>
    </message>
    <message>
        <source>Go next to an active army, or through a fleet or caravan. Your own retired army there goes back to your supply.</source>
        <translation>활동 군대와 인접한 땅이나 함대, 카라반으로 이어진 땅에 확장합니다. 그곳에 있던 자기 퇴역 군대는 공급처로 되돌립니다.</translation>
    </message>
    <message>
        <source>Done expanding</source>
        <translation>확장 완료</translation>
    </message>
    <message>
        <source>An army</source>
        <translation>군대</translation>
    </message>
    <message>
        <source>Take the emptied land</source>
        <translation>빈 땅 차지</translation>
    </message>
    <message>
        <source>How many resource lands do your active armies hold?</source>
        <translation>활동 군대가 차지한 자원 땅은 몇 개인가요?</translation>
    </message>
    <message>
        <source>Build at a capital first, then a city, then a resource. One to a land.</source>
        <translation>수도, 도시, 자원 순으로 건설하세요. 땅마다 하나씩입니다.</translation>
    </message>
    <message>
        <source>Any land of yours will do.</source>
        <translation>자기 땅이면 어디든 됩니다.</translation>
    </message>
    <message>
        <source>Only lands with active armies count.</source>
        <translation>활동 군대가 있는 땅만 해당됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n monument(s)</source>
        <translation>
            <numerusform>기념물 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Event</source>
        <translation>사건</translation>
    </message>
    <message>
        <source>It is a kingdom</source>
        <translation>왕국카드</translation>
    </message>
    <message>
        <source>Armies it brings</source>
        <translation>받는 군대</translation>
    </message>
    <message>
        <source>Bonus to the die</source>
        <translation>주사위 보너스</translation>
    </message>
    <message>
        <source>Which event do you play?</source>
        <translation>어떤 사건카드를 쓰나요?</translation>
    </message>
    <message>
        <source>A boost has a + and can be kept for later. A kingdom is played in its own epoch, before the empire, and scored with it.</source>
        <translation>+ 표시가 있는 강화카드는 아껴 두었다가 나중에 써도 됩니다. 왕국카드는 해당 시대에 제국보다 먼저 내고, 승점은 제국과 함께 계산합니다.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>지역</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>호명</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>수도</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>도시</translation>
    </message>
    <message>
        <source>Marauding</source>
        <translation>약탈</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Nn</source>
        <translation>Nn</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>행동</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>유물</translation>
    </message>
    <message>
        <source>Paradox X</source>
        <translation>Paradox X</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>헥스</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>항구</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>토큰</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>기지</translation>
    </message>
    <message>
        <source>That follows from the map. Set the segment instead.</source>
        <translation>맵에서 자동으로 계산되는 값입니다. 구역을 수정하세요.</translation>
    </message>
    <message>
        <source>This play keeps no map.</source>
        <translation>이 플레이는 맵을 기록하지 않습니다.</translation>
    </message>
    <message>
        <source>Say first who holds %1.</source>
        <translation>먼저 %1의 소유자를 정하세요.</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>소유자</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>식민지</translation>
    </message>
    <message>
        <source>The order must name each of %1 once.</source>
        <translation>순서에는 %1 모두 한 번씩 들어가야 합니다.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>턴 순서</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>웜홀</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>구역</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>First base</source>
        <translation>첫 기지</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>헥스</translation>
    </message>
    <message>
        <source>Follow up</source>
        <translation>후속 공격</translation>
    </message>
    <message>
        <source>Diplomacy</source>
        <translation>외교</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>전투</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>카드 뽑기</translation>
    </message>
    <message>
        <source>Sell an artifact</source>
        <translation>유물 판매</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>수익</translation>
    </message>
    <message>
        <source>Other Nn</source>
        <translation>기타 Nn</translation>
    </message>
    <message>
        <source>Nn gained</source>
        <translation>얻은 Nn</translation>
    </message>
    <message>
        <source>A note on a universe</source>
        <translation>우주 메모</translation>
    </message>
    <message>
        <source>Universe</source>
        <translation>우주</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>a segment from 1a to %1</source>
        <translation>1a부터 %1까지의 구역</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>%2은(는) %1의 구역이 아닙니다.</translation>
    </message>
    <message>
        <source>A Nuclear Port needs a deposit without one.</source>
        <translation>핵 항구는 아직 항구가 없는 매장지에만 지을 수 있습니다.</translation>
    </message>
    <message>
        <source>That hex has a base already.</source>
        <translation>그 헥스에는 이미 기지가 있습니다.</translation>
    </message>
    <message>
        <source>That needs a base.</source>
        <translation>기지가 필요합니다.</translation>
    </message>
    <message numerus="yes">
        <source>A hex takes at most %n token(s) of a player.</source>
        <translation>
            <numerusform>한 헥스에는 플레이어마다 토큰을 %n개까지 둘 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A base grows by three colonies, and then to a station.</source>
        <translation>기지는 식민지 세 개를 거쳐 정거장이 됩니다.</translation>
    </message>
    <message>
        <source>A colony is not upgraded in the round that it is built.</source>
        <translation>식민지는 건설한 라운드에 업그레이드할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 Nn</source>
        <translation>%1 Nn</translation>
    </message>
    <message>
        <source>price from your box</source>
        <translation>구성물의 가격</translation>
    </message>
    <message>
        <source>Nuclear Ports come in Universe %1.</source>
        <translation>핵 항구는 우주 %1부터 나옵니다.</translation>
    </message>
    <message>
        <source>%1: all %2 are on the board.</source>
        <translation>%1은(는) %2개가 모두 보드에 나와 있습니다.</translation>
    </message>
    <message>
        <source>%1 has no artifact.</source>
        <translation>%1에게는 유물이 없습니다.</translation>
    </message>
    <message>
        <source>%1 builds: %2</source>
        <translation>%1이(가) 건설했습니다 (%2)</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>건설</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>말</translation>
    </message>
    <message>
        <source>Price in Nn</source>
        <translation>가격(Nn)</translation>
    </message>
    <message>
        <source>Spend an artifact too</source>
        <translation>유물도 사용</translation>
    </message>
    <message>
        <source>What do you build, and for how much?</source>
        <translation>건설할 것과 비용을 고르세요.</translation>
    </message>
    <message>
        <source>No source gives the prices. Type each from your box once, and it is remembered.</source>
        <translation>가격 정보가 없습니다. 구성물을 보고 한 번만 입력하면 저장됩니다.</translation>
    </message>
    <message>
        <source>%1 takes the segment.</source>
        <translation>%1이(가) 구역을 차지합니다.</translation>
    </message>
    <message>
        <source>Its port is destroyed.</source>
        <translation>그곳의 항구는 파괴됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n token(s) to the supply.</source>
        <translation>
            <numerusform>%1이(가) 토큰 %n개를 잃고 공급처로 되돌립니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no map, the player whose turn it is attacks a rival. With the map, an attack is a move.</source>
        <translation>맵이 없으면 차례인 플레이어가 상대를 공격합니다. 맵이 있으면 이동으로 공격합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n token(s) on the board.</source>
        <translation>
            <numerusform>%1의 토큰은 보드에 %n개뿐입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 attacks %2 with %n token(s)</source>
        <translation>
            <numerusform>%1이(가) 토큰 %n개로 %2을(를) 공격했습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>No spare token of a won combat is waiting.</source>
        <translation>후속 공격을 할 여분 토큰이 없습니다.</translation>
    </message>
    <message>
        <source>%1 follows up</source>
        <translation>%1이(가) 후속 공격을 했습니다</translation>
    </message>
    <message>
        <source>A follow-up goes to a segment adjacent to %1.</source>
        <translation>후속 공격은 %1에 인접한 구역에만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Diplomacy takes a segment of the map that is not yours.</source>
        <translation>외교는 맵에서 자기 소유가 아닌 구역에만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only the Terano take territory by diplomacy, unless tribute was withheld.</source>
        <translation>공물을 거부당한 경우가 아니면 Terano만 외교로 영토를 얻습니다.</translation>
    </message>
    <message>
        <source>%1 holds nothing adjacent to %2.</source>
        <translation>%2에 인접한 %1의 영토가 없습니다.</translation>
    </message>
    <message>
        <source>%1 takes %2 by diplomacy</source>
        <translation>%1이(가) 외교로 %2을(를) 차지했습니다</translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) %1</source>
        <translation>
            <numerusform>%n개 구역 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>To take at least %1.</source>
        <translation>그 수 이상 차지할 확률: %1.</translation>
    </message>
    <message>
        <source>Their tokens</source>
        <translation>상대 토큰</translation>
    </message>
    <message>
        <source>Deposit</source>
        <translation>매장지</translation>
    </message>
    <message>
        <source>Combat with %1.</source>
        <translation>%1과(와) 전투합니다.</translation>
    </message>
    <message>
        <source>Add up the strengths of each side’s tokens.</source>
        <translation>양쪽 토큰의 전투력을 각각 합하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n spare token(s) may follow up, for no action.</source>
        <translation>
            <numerusform>여분 토큰 %n개로 행동 소모 없이 후속 공격을 할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>A card is drawn on entering its place.</source>
        <translation>카드는 해당 장소에 들어갈 때 뽑습니다.</translation>
    </message>
    <message>
        <source>%1 draws an artifact</source>
        <translation>%1이(가) 유물을 뽑았습니다</translation>
    </message>
    <message>
        <source>%1 finds Paradox X, number %2</source>
        <translation>%1이(가) %2번째 Paradox X를 찾았습니다</translation>
    </message>
    <message>
        <source>Sold an artifact</source>
        <translation>유물 판매</translation>
    </message>
    <message>
        <source>%1 sells an artifact</source>
        <translation>%1이(가) 유물을 팔았습니다</translation>
    </message>
    <message>
        <source>The table ends the universe</source>
        <translation>합의로 우주 종료</translation>
    </message>
    <message>
        <source>Found the Core</source>
        <translation>코어 발견</translation>
    </message>
    <message>
        <source>Last explorer</source>
        <translation>마지막 탐험가</translation>
    </message>
    <message>
        <source>The bonuses are paid</source>
        <translation>보너스 지급 완료</translation>
    </message>
    <message>
        <source>Drew an artifact</source>
        <translation>유물 획득</translation>
    </message>
    <message>
        <source>Drew Paradox X</source>
        <translation>Paradox X 획득</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>The universe is over. Who takes the bonuses?</source>
        <translation>우주가 끝났습니다. 보너스는 누가 받나요?</translation>
    </message>
    <message>
        <source>Each artifact, finding the Core and exploring last pay 5 Nn. %1 bases pay %2.</source>
        <translation>유물 1개당, 그리고 코어 발견과 마지막 탐험에 각각 5 Nn을 받습니다. 기지 %1개의 보너스는 %2입니다.</translation>
    </message>
    <message>
        <source>Pay the bonuses</source>
        <translation>보너스 지급</translation>
    </message>
    <message>
        <source>All three Paradox X win outright. Otherwise most Nn, then most Paradox X, then most territories.</source>
        <translation>Paradox X 세 장을 모두 가지면 바로 승리합니다. 아니면 Nn, Paradox X, 영토 순으로 많은 쪽이 이깁니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>행동 %n회</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw a card. What is it?</source>
        <translation>카드를 뽑으세요. 무엇이 나왔나요?</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>카드 없음</translation>
    </message>
    <message>
        <source>Universe %1</source>
        <translation>우주 %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Neutronium: Parallel Wars</source>
        <translation>뉴트로늄: 패러렐 워즈</translation>
    </message>
    <message>
        <source>That costs %1 Nn, and %2 has %3.</source>
        <translation>비용은 %1 Nn인데 %2에게는 %3 Nn뿐입니다.</translation>
    </message>
    <message>
        <source>Tribute goes to a rival.</source>
        <translation>공물은 상대에게 냅니다.</translation>
    </message>
    <message>
        <source>Tribute to %1</source>
        <translation>%1에게 낸 공물</translation>
    </message>
    <message>
        <source>Tribute from %1</source>
        <translation>%1에게 받은 공물</translation>
    </message>
    <message>
        <source>%1 pays %2 Nn to %3</source>
        <translation>%1이(가) %3에게 %2 Nn을 냈습니다</translation>
    </message>
    <message>
        <source>That belongs to the phase “%1”, and the game is at “%2”.</source>
        <translation>“%1” 단계에만 할 수 있습니다. 지금은 “%2” 단계입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n territory(s)</source>
        <translation>
            <numerusform>영토 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Nuclear Port(s)</source>
        <translation>
            <numerusform>핵 항구 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Other income</source>
        <translation>기타 수익</translation>
    </message>
    <message>
        <source>%1: %2 hex</source>
        <translation>%1: 헥스 %2</translation>
    </message>
    <message>
        <source>%1: %2 Nn</source>
        <translation>%1: %2 Nn</translation>
    </message>
    <message>
        <source>Tribute</source>
        <translation>공물</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>받는 사람</translation>
    </message>
    <message>
        <source>Does anyone pay tribute to a neighbour?</source>
        <translation>이웃에게 공물을 내는 사람이 있나요?</translation>
    </message>
    <message>
        <source>Tribute may be withheld, at the risk of capture by diplomacy.</source>
        <translation>공물은 거부할 수 있지만 외교로 영토를 빼앗길 수 있습니다.</translation>
    </message>
    <message>
        <source>No more tribute</source>
        <translation>공물 완료</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1과(와) %2</translation>
    </message>
    <message>
        <source>Neighbours: %1.</source>
        <translation>이웃: %1.</translation>
    </message>
    <message>
        <source>Income for everyone, then the first player moves on.</source>
        <translation>모두 수익을 받은 뒤 선을 다음 사람에게 넘깁니다.</translation>
    </message>
    <message>
        <source>Sector, upgrade and race bonuses are not known: enter them as other Nn.</source>
        <translation>섹터, 업그레이드, 종족 보너스는 정보가 없으니 기타 Nn에 입력하세요.</translation>
    </message>
    <message>
        <source>New Nn</source>
        <translation>잔액</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>받기</translation>
    </message>
    <message>
        <source>End the universe here</source>
        <translation>여기서 우주 종료</translation>
    </message>
    <message numerus="yes">
        <source>%1 does not have %n token(s) at %2.</source>
        <translation>
            <numerusform>%2에 있는 %1의 토큰이 %n개보다 적습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a base already.</source>
        <translation>%1에게는 이미 기지가 있습니다.</translation>
    </message>
    <message>
        <source>A first base goes on a free hex.</source>
        <translation>첫 기지는 빈 헥스에 놓습니다.</translation>
    </message>
    <message>
        <source>%1 places a base on %2</source>
        <translation>%1이(가) %2에 기지를 놓았습니다</translation>
    </message>
    <message>
        <source>A move needs the map, and two different segments.</source>
        <translation>이동하려면 맵과 서로 다른 두 구역이 필요합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n token(s) from %2 to %3</source>
        <translation>
            <numerusform>%1이(가) 토큰 %n개를 %2에서 %3(으)로 옮겼습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>A move ends where combat starts.</source>
        <translation>전투가 벌어지면 이동은 거기서 끝납니다.</translation>
    </message>
    <message>
        <source>Only the player whose turn it is can attack.</source>
        <translation>차례인 플레이어만 공격할 수 있습니다.</translation>
    </message>
    <message>
        <source>The Alpha Core is hex %1.</source>
        <translation>알파 코어는 %1번 헥스입니다.</translation>
    </message>
    <message>
        <source>Hex %1 is the Alpha Core</source>
        <translation>%1번 헥스는 알파 코어입니다</translation>
    </message>
    <message>
        <source>Hex %1 is turned over</source>
        <translation>%1번 헥스를 공개했습니다</translation>
    </message>
    <message>
        <source>Where is your base?</source>
        <translation>기지를 어디에 놓을까요?</translation>
    </message>
    <message>
        <source>Turn hex %1 over. What does it show?</source>
        <translation>%1번 헥스를 뒤집으세요. 무엇이 있나요?</translation>
    </message>
    <message>
        <source>Segment a is on the right, b at the lower left and c at the upper left.</source>
        <translation>구역 a는 오른쪽, b는 왼쪽 아래, c는 왼쪽 위입니다.</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>특이 사항 없음</translation>
    </message>
    <message>
        <source>The Alpha Core</source>
        <translation>알파 코어</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>평지</translation>
    </message>
    <message>
        <source>Artifact</source>
        <translation>유물</translation>
    </message>
    <message>
        <source>The wormhole is locked until Universe %1.</source>
        <translation>웜홀은 우주 %1부터 열립니다.</translation>
    </message>
    <message>
        <source>Only whoever holds the Alpha Core may use the wormhole.</source>
        <translation>알파 코어를 차지한 플레이어만 웜홀을 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>No attack is made through the wormhole.</source>
        <translation>웜홀을 통해서는 공격할 수 없습니다.</translation>
    </message>
    <message>
        <source>An action moves a token one hex, and %1 is not adjacent to %2.</source>
        <translation>%1은(는) %2과(와) 인접하지 않습니다. 행동 1회로는 한 헥스만 이동합니다.</translation>
    </message>
    <message>
        <source>Core to any hex</source>
        <translation>코어에서 어디로든</translation>
    </message>
    <message>
        <source>Fixed ends</source>
        <translation>양 끝 고정</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>한 차례</translation>
    </message>
    <message>
        <source>Whole budget</source>
        <translation>행동 전부</translation>
    </message>
    <message>
        <source>One action</source>
        <translation>행동 1회</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>Large from 6</source>
        <translation>6부터 대형</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>소형</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>대형</translation>
    </message>
    <message>
        <source>One die each</source>
        <translation>주사위 하나씩</translation>
    </message>
    <message>
        <source>Token strengths</source>
        <translation>토큰 전투력</translation>
    </message>
    <message>
        <source>Buildings defend</source>
        <translation>건물도 방어</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>As in the book</source>
        <translation>규칙서대로</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>후속 공격</translation>
    </message>
    <message>
        <source>Each on its own</source>
        <translation>각각 따로</translation>
    </message>
    <message>
        <source>Until a loss</source>
        <translation>질 때까지</translation>
    </message>
    <message>
        <source>Undefended</source>
        <translation>무방비</translation>
    </message>
    <message>
        <source>Falls at once</source>
        <translation>즉시 함락</translation>
    </message>
    <message>
        <source>The owner rolls</source>
        <translation>소유자가 굴림</translation>
    </message>
    <message>
        <source>Port income</source>
        <translation>항구 수익</translation>
    </message>
    <message>
        <source>As on the pages</source>
        <translation>웹 설명대로</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>라운드마다</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>진입할 때</translation>
    </message>
    <message>
        <source>Cards are drawn at</source>
        <translation>카드 뽑는 곳</translation>
    </message>
    <message>
        <source>Either place</source>
        <translation>양쪽 모두</translation>
    </message>
    <message>
        <source>The Core</source>
        <translation>코어</translation>
    </message>
    <message>
        <source>Artifact segments</source>
        <translation>유물 구역</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>덱</translation>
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
        <translation>이월</translation>
    </message>
    <message>
        <source>Best Nn</source>
        <translation>최고 Nn</translation>
    </message>
    <message>
        <source>Changing segment</source>
        <translation>구역 변경</translation>
    </message>
    <message>
        <source>Costs an action</source>
        <translation>행동 소모</translation>
    </message>
    <message>
        <source>Is free</source>
        <translation>소모 없음</translation>
    </message>
    <message>
        <source>A hex is held by</source>
        <translation>헥스 소유 조건</translation>
    </message>
    <message>
        <source>Most segments</source>
        <translation>구역 최다</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>셋 모두</translation>
    </message>
    <message>
        <source>All committed</source>
        <translation>투입한 전부</translation>
    </message>
    <message>
        <source>Drawing a card</source>
        <translation>카드 뽑기</translation>
    </message>
    <message>
        <source>The winner counts</source>
        <translation>승자 판정 기준</translation>
    </message>
    <message>
        <source>The last Paradox X</source>
        <translation>마지막 Paradox X</translation>
    </message>
    <message>
        <source>Nn before it</source>
        <translation>그 전의 Nn</translation>
    </message>
    <message>
        <source>All bonuses</source>
        <translation>모든 보너스</translation>
    </message>
    <message>
        <source>From Universe 6</source>
        <translation>우주 6부터</translation>
    </message>
    <message>
        <source>The same ending</source>
        <translation>같은 종료 조건</translation>
    </message>
    <message>
        <source>The table ends it</source>
        <translation>합의로 종료</translation>
    </message>
    <message>
        <source>Actions a turn</source>
        <translation>차례당 행동</translation>
    </message>
    <message>
        <source>Starting Nn</source>
        <translation>시작 Nn</translation>
    </message>
    <message>
        <source>Starting tokens</source>
        <translation>시작 토큰</translation>
    </message>
    <message>
        <source>Wormhole from</source>
        <translation>웜홀 도입</translation>
    </message>
    <message>
        <source>Ports from</source>
        <translation>항구 도입</translation>
    </message>
    <message>
        <source>Tokens a hex</source>
        <translation>헥스당 토큰</translation>
    </message>
    <message>
        <source>Usual tribute</source>
        <translation>기본 공물</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>기지</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>식민지</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>정거장</translation>
    </message>
    <message>
        <source>Nuclear Port</source>
        <translation>핵 항구</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>토큰</translation>
    </message>
    <message>
        <source>This universe adds the wormhole.</source>
        <translation>이 우주에는 웜홀이 추가됩니다.</translation>
    </message>
    <message>
        <source>This universe adds the large board, combat variants and more kinds of action.</source>
        <translation>이 우주에는 대형 보드, 전투 변형 규칙, 새로운 행동이 추가됩니다.</translation>
    </message>
    <message>
        <source>This universe has movement, combat, follow-ups, income, tribute, ports and artifacts.</source>
        <translation>이 우주에는 이동, 전투, 후속 공격, 수익, 공물, 항구, 유물이 있습니다.</translation>
    </message>
    <message>
        <source>No source says what this universe adds. Keep a note of it under Adjust.</source>
        <translation>이 우주에 추가되는 규칙은 정보가 없습니다. 조정에서 메모해 두세요.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>종족</translation>
    </message>
    <message>
        <source>Combat variant</source>
        <translation>전투 변형</translation>
    </message>
    <message>
        <source>Another, or none</source>
        <translation>기타 또는 없음</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Attacker’s Momentum</source>
        <translation>공격자의 기세</translation>
    </message>
    <message>
        <source>Keep the map</source>
        <translation>맵 기록</translation>
    </message>
    <message>
        <source>Carry on the campaign</source>
        <translation>캠페인 이어하기</translation>
    </message>
    <message>
        <source>The publisher describes two games. Tableside follows the one with army tokens and an action budget. For the one with heroes, set the actions to 0 and keep no map.</source>
        <translation>퍼블리셔가 소개하는 규칙은 두 가지입니다. Tableside는 군대 토큰과 행동 수를 쓰는 규칙을 따릅니다. 영웅 규칙으로 하려면 행동 수를 0으로 하고 맵 기록을 끄세요.</translation>
    </message>
    <message>
        <source>The actions, starting Nn and starting tokens are our placeholders, not the game’s values. Correct them from your box; they are remembered.</source>
        <translation>행동, 시작 Nn, 시작 토큰은 게임의 실제 값이 아닌 임시 값입니다. 구성물을 보고 고치면 저장됩니다.</translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>내 메모: %1</translation>
    </message>
    <message numerus="yes">
        <source>Shuffle %n tile(s) face down. Each player places a base, and the last to place plays first.</source>
        <translation>
            <numerusform>타일 %n개를 뒷면으로 섞으세요. 각자 기지를 놓고, 마지막에 놓은 사람이 먼저 시작합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Note for Universe %1: %2</source>
        <translation>우주 %1 메모: %2</translation>
    </message>
    <message>
        <source>Enrich</source>
        <translation>농축</translation>
    </message>
    <message>
        <source>Use an artifact</source>
        <translation>유물 사용</translation>
    </message>
    <message>
        <source>Loot a deposit</source>
        <translation>매장지 약탈</translation>
    </message>
    <message>
        <source>Another action</source>
        <translation>다른 행동</translation>
    </message>
    <message>
        <source>%1 ends the turn</source>
        <translation>%1이(가) 차례를 마쳤습니다</translation>
    </message>
    <message>
        <source>Undefended, and within a rival’s reach: %1.</source>
        <translation>상대가 닿을 수 있는 무방비 구역: %1.</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n action(s), and %1 has %2 left.</source>
        <translation>
            <numerusform>행동 %n회가 필요한데 %1에게는 %2회만 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tribute is settled</source>
        <translation>공물 정산 완료</translation>
    </message>
    <message>
        <source>Take your actions.</source>
        <translation>행동을 선택하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n action(s) left.</source>
        <translation>
            <numerusform>행동이 %n회 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>One action moves one token one hex. A rival’s segment means combat at once. Where your tokens end is your defence.</source>
        <translation>행동 한 번에 토큰 하나를 한 헥스 옮깁니다. 상대 구역에 들어가면 바로 전투입니다. 토큰이 멈춘 곳이 곧 방어선입니다.</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>차례 종료</translation>
    </message>
    <message>
        <source>The wormhole is open: one action through the Alpha Core.</source>
        <translation>웜홀이 열렸습니다. 행동 1회로 알파 코어를 통해 이동합니다.</translation>
    </message>
    <message>
        <source>1 action</source>
        <translation>행동 1회</translation>
    </message>
    <message>
        <source>%1 hex</source>
        <translation>헥스 %1</translation>
    </message>
    <message>
        <source>+5 Nn</source>
        <translation>+5 Nn</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>행동</translation>
    </message>
    <message>
        <source>What do you do, and what does it bring or cost?</source>
        <translation>행동을 고르고 얻거나 내는 양을 입력하세요.</translation>
    </message>
    <message>
        <source>move first in both move rounds</source>
        <translation>두 번의 수송 모두 먼저</translation>
    </message>
    <message>
        <source>build first</source>
        <translation>먼저 건설</translation>
    </message>
    <message>
        <source>your dearest tile at half price</source>
        <translation>가장 비싼 타일 반값</translation>
    </message>
    <message>
        <source>no use: engine is at its best</source>
        <translation>효과 없음: 엔진이 최대</translation>
    </message>
    <message>
        <source>turn a town into a new city</source>
        <translation>마을을 신도시로</translation>
    </message>
    <message>
        <source>one new cube for any town</source>
        <translation>원하는 마을에 새 큐브 1개</translation>
    </message>
    <message>
        <source>no use in this round</source>
        <translation>이번 라운드에는 효과 없음</translation>
    </message>
    <message>
        <source>two new cubes for the display</source>
        <translation>현황판에 새 큐브 2개</translation>
    </message>
    <message>
        <source>next round’s first offer</source>
        <translation>다음 라운드 우선 선택권</translation>
    </message>
    <message>
        <source>one pass in the next auction</source>
        <translation>다음 경매에서 패스 1회</translation>
    </message>
    <message>
        <source>Each action is taken once a round, and %1 has %2.</source>
        <translation>%2은(는) %1이(가) 이미 선택했습니다. 각 행동은 라운드마다 한 명만 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>This map has no action %1.</source>
        <translation>이 맵에는 %1 행동이 없습니다.</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1이(가) %2을(를) 선택했습니다</translation>
    </message>
    <message>
        <source>Which action do you take?</source>
        <translation>어떤 행동을 고를까요?</translation>
    </message>
    <message>
        <source>Each action can be taken by one player a round.</source>
        <translation>각 행동은 라운드마다 한 명만 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>Take an action</source>
        <translation>행동 선택</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>돈</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>주식</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>선로</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>파산</translation>
    </message>
    <message>
        <source>This round has no phase “%1”.</source>
        <translation>이번 라운드에는 “%1” 단계가 없습니다.</translation>
    </message>
    <message>
        <source>Nobody has a turn in the phase “%1”.</source>
        <translation>“%1” 단계는 차례 없이 진행합니다.</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>현재 차례</translation>
    </message>
    <message>
        <source>New cities</source>
        <translation>신도시</translation>
    </message>
    <message>
        <source>Auction, place %1: all of the %2 bid</source>
        <translation>경매 %1위: 입찰액 %2 전액</translation>
    </message>
    <message>
        <source>Auction, place %1: half of the %2 bid</source>
        <translation>경매 %1위: 입찰액 %2의 절반</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1이(가) %2 지불</translation>
    </message>
    <message>
        <source>New order: %1.</source>
        <translation>새 순서: %1.</translation>
    </message>
    <message>
        <source>%1 has already dropped out of this auction.</source>
        <translation>%1은(는) 이미 입찰을 포기했습니다.</translation>
    </message>
    <message>
        <source>A bid must be within the player’s cash: %1 has %2 and bids %3.</source>
        <translation>가진 돈보다 많이 입찰할 수 없습니다. %1의 돈은 %2인데 입찰액은 %3입니다.</translation>
    </message>
    <message>
        <source>A bid must beat the highest so far: at least %1, not %2.</source>
        <translation>%2(으)로는 입찰할 수 없습니다. 현재 최고가보다 높은 %1 이상을 부르세요.</translation>
    </message>
    <message>
        <source>%1 bids %2</source>
        <translation>%1이(가) %2에 입찰했습니다</translation>
    </message>
    <message>
        <source>%1 drops out</source>
        <translation>%1이(가) 입찰을 포기했습니다</translation>
    </message>
    <message>
        <source>Turn Order allows one pass, and %1 has used it.</source>
        <translation>%1은(는) 턴 순서 행동의 패스를 이미 썼습니다. 패스는 한 번만 가능합니다.</translation>
    </message>
    <message>
        <source>Only the player who took Turn Order last round may pass.</source>
        <translation>지난 라운드에 턴 순서 행동을 고른 플레이어만 패스할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 passes and stays in</source>
        <translation>%1이(가) 패스하고 경매에 남았습니다</translation>
    </message>
    <message>
        <source>First place goes to the highest bid: %1 bid %2, and %3 bid %4.</source>
        <translation>1위는 최고 입찰자입니다. %1의 입찰액은 %2, %3의 입찰액은 %4입니다.</translation>
    </message>
    <message>
        <source>%1 wins the auction</source>
        <translation>%1이(가) 경매에서 이겼습니다</translation>
    </message>
    <message>
        <source>First and second pay their last bid. Last place pays nothing. The others pay half, rounded up.</source>
        <translation>1위와 2위는 마지막 입찰액을 내고, 꼴찌는 내지 않습니다. 나머지는 절반(올림)을 냅니다.</translation>
    </message>
    <message>
        <source>place %1, pays %2</source>
        <translation>%1위, %2 지불</translation>
    </message>
    <message>
        <source>Drop out</source>
        <translation>입찰 포기</translation>
    </message>
    <message>
        <source>Bid by bid</source>
        <translation>입찰마다 입력</translation>
    </message>
    <message>
        <source>Open the bidding, or drop out?</source>
        <translation>입찰을 시작할까요, 포기할까요?</translation>
    </message>
    <message>
        <source>Beat %1’s %2, or drop out?</source>
        <translation>%1이(가) %2을(를) 불렀습니다. 더 부를까요, 포기할까요?</translation>
    </message>
    <message>
        <source>Still in after you: %1.</source>
        <translation>뒤에 남은 사람: %1.</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>%1 입찰</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>패스</translation>
    </message>
    <message>
        <source>stay in, once, with Turn Order</source>
        <translation>턴 순서 행동, 1회만</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>입찰</translation>
    </message>
    <message>
        <source>Last bids</source>
        <translation>최종 입찰액</translation>
    </message>
    <message>
        <source>Auction result</source>
        <translation>경매 결과</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>새 순서</translation>
    </message>
    <message>
        <source>Tap the new order, first to last, and give the last bids.</source>
        <translation>새 순서를 1위부터 누르고 최종 입찰액을 입력하세요.</translation>
    </message>
    <message>
        <source>With more than two owners, whoever laid the last tile picks two for the bonus.</source>
        <translation>소유자가 셋 이상이면 마지막 타일을 놓은 사람이 보너스를 받을 두 명을 고릅니다.</translation>
    </message>
    <message>
        <source>The transcontinental bonus has been paid already.</source>
        <translation>대륙 횡단 보너스는 이미 지급되었습니다.</translation>
    </message>
    <message>
        <source>The direct link is built already.</source>
        <translation>직통 노선은 이미 건설되었습니다.</translation>
    </message>
    <message>
        <source>New town tiles</source>
        <translation>새 마을 타일</translation>
    </message>
    <message>
        <source>Only the player who took Urbanization may place a new city.</source>
        <translation>도시화를 고른 플레이어만 신도시를 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>New city %1 is already on the map.</source>
        <translation>신도시 %1은(는) 이미 맵에 있습니다.</translation>
    </message>
    <message>
        <source>%1 builds no track</source>
        <translation>%1이(가) 선로를 건설하지 않았습니다</translation>
    </message>
    <message numerus="yes">
        <source>%1 builds %n tile(s) for %2</source>
        <translation>
            <numerusform>%1이(가) %2을(를) 내고 타일 %n개를 놓았습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 builds for %2</source>
        <translation>%1이(가) %2을(를) 내고 선로를 건설했습니다</translation>
    </message>
    <message>
        <source>%1 and places new city %2</source>
        <translation>%1 (신도시 %2 배치)</translation>
    </message>
    <message>
        <source>%1 and places a new city</source>
        <translation>%1 (신도시 배치)</translation>
    </message>
    <message>
        <source>New city</source>
        <translation>신도시</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>leaves %1</source>
        <translation>잔액 %1</translation>
    </message>
    <message>
        <source>Build nothing</source>
        <translation>건설 안 함</translation>
    </message>
    <message numerus="yes">
        <source>%n plain tile(s) for %1</source>
        <translation>
            <numerusform>평지 타일 %n개, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may build %2 tiles this round, not %3.</source>
        <translation>%1은(는) 이번 라운드에는 타일을 %3개가 아니라 %2개까지 건설할 수 있습니다.</translation>
    </message>
    <message>
        <source>Track is paid from cash: this costs %1, and %2 has %3.</source>
        <translation>돈이 모자랍니다. 선로 비용은 %1인데 %2에게는 %3뿐입니다.</translation>
    </message>
    <message>
        <source>Built track</source>
        <translation>선로 건설</translation>
    </message>
    <message>
        <source>Tile by tile</source>
        <translation>타일별 입력</translation>
    </message>
    <message>
        <source>Tap the tiles that you lay, up to %1.</source>
        <translation>놓을 타일을 누르세요(최대 %1개).</translation>
    </message>
    <message>
        <source>Type the total</source>
        <translation>총액 입력</translation>
    </message>
    <message>
        <source>What does your track cost in all?</source>
        <translation>선로 비용은 모두 얼마인가요?</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>총비용</translation>
    </message>
    <message>
        <source>A new city, letter not noted</source>
        <translation>신도시(문자 기록 안 함)</translation>
    </message>
    <message>
        <source>Build, as a total</source>
        <translation>건설(총액)</translation>
    </message>
    <message>
        <source>Build, tile by tile</source>
        <translation>건설(타일별)</translation>
    </message>
    <message>
        <source>new city %1 (%2)</source>
        <translation>신도시 %1 (%2)</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>밝은 구역 %1</translation>
    </message>
    <message>
        <source>dark %1</source>
        <translation>어두운 구역 %1</translation>
    </message>
    <message>
        <source>This play does not track the goods display.</source>
        <translation>이 플레이는 상품 현황판을 기록하지 않습니다.</translation>
    </message>
    <message>
        <source>The goods display is entered</source>
        <translation>상품 현황판 입력 완료</translation>
    </message>
    <message>
        <source>%1 has no such empty place.</source>
        <translation>%1에는 그런 빈칸이 없습니다.</translation>
    </message>
    <message>
        <source>Goods display</source>
        <translation>상품 현황판</translation>
    </message>
    <message>
        <source>Place a cube</source>
        <translation>큐브 놓기</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>위에서부터</translation>
    </message>
    <message>
        <source>First empty</source>
        <translation>첫 빈칸</translation>
    </message>
    <message>
        <source>This map does not have the rule “%1”.</source>
        <translation>이 맵에는 “%1” 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>Only a town tile has a count of exits.</source>
        <translation>출구 수는 마을 타일에만 있습니다.</translation>
    </message>
    <message>
        <source>Give the tiles or their total cost, not both.</source>
        <translation>타일과 총비용 중 하나만 입력하세요.</translation>
    </message>
    <message>
        <source>A delivery uses at least one link.</source>
        <translation>수송에는 노선을 하나 이상 써야 합니다.</translation>
    </message>
    <message>
        <source>%1 pays to go first</source>
        <translation>%1이(가) 돈을 내고 선을 잡았습니다</translation>
    </message>
    <message>
        <source>%1 does not pay to go first</source>
        <translation>%1이(가) 선을 잡지 않았습니다</translation>
    </message>
    <message>
        <source>Going first costs %1, and %2 has %3.</source>
        <translation>선을 잡으려면 %1이(가) 필요한데 %2에게는 %3뿐입니다.</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>선 잡기</translation>
    </message>
    <message>
        <source>Do you pay %1 to go first?</source>
        <translation>%1을(를) 내고 선을 잡을까요?</translation>
    </message>
    <message>
        <source>If nobody pays, whoever was asked first goes first for free.</source>
        <translation>아무도 내지 않으면 처음 제안받은 사람이 무료로 선이 됩니다.</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>지불</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>여유 %1</translation>
    </message>
    <message>
        <source>needs +%1 income</source>
        <translation>수익 +%1 필요</translation>
    </message>
    <message>
        <source>Can spend %1 more and still meet expenses of %2.</source>
        <translation>%1을(를) 더 써도 경비 %2을(를) 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Expenses are %1: deliver +%2 income to avoid a shortfall.</source>
        <translation>경비 %1을(를) 내려면 수송으로 수익을 %2 더 올려야 합니다.</translation>
    </message>
    <message>
        <source>Expenses are %1: deliver +%2 income to avoid a shortfall, and +%3 to avoid bankruptcy.</source>
        <translation>경비 %1을(를) 내려면 수송으로 수익을 %2, 파산을 피하려면 %3 더 올려야 합니다.</translation>
    </message>
    <message>
        <source>%1 short of expenses.</source>
        <translation>경비를 내기에 %1이(가) 모자랍니다.</translation>
    </message>
    <message>
        <source>Expenses of %1 are covered.</source>
        <translation>경비 %1을(를) 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>With the bid of %1 paid in full: %2</source>
        <translation>입찰액 %1 전액 지불 시: %2</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>라운드 %1/%2</translation>
    </message>
    <message>
        <source>Age of Steam</source>
        <translation>에이지 오브 스팀</translation>
    </message>
    <message>
        <source>%1 +%2 if on the map</source>
        <translation>%1 +%2 (맵에 있으면)</translation>
    </message>
    <message>
        <source>Light: %1.</source>
        <translation>밝은 구역: %1.</translation>
    </message>
    <message>
        <source>Dark: %1.</source>
        <translation>어두운 구역: %1.</translation>
    </message>
    <message>
        <source>Goods growth</source>
        <translation>상품 증가</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice for each side, and tap them in.</source>
        <translation>
            <numerusform>구역마다 주사위를 %n개씩 굴려 입력하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each die moves the top cube of its column to the city. An empty column gives nothing.</source>
        <translation>나온 눈에 해당하는 열의 맨 위 큐브를 도시로 옮깁니다. 빈 열은 건너뜁니다.</translation>
    </message>
    <message>
        <source>Production first: %1 draws two cubes for empty places on the display.</source>
        <translation>먼저 %1이(가) 생산 행동으로 큐브 2개를 뽑아 현황판의 빈칸에 놓습니다.</translation>
    </message>
    <message>
        <source>Production first: %1 draws one cube, and may put it on any town.</source>
        <translation>먼저 %1이(가) 생산 행동으로 큐브 1개를 뽑아 원하는 마을에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>Done at the table</source>
        <translation>직접 처리함</translation>
    </message>
    <message>
        <source>go on without the dice</source>
        <translation>주사위 입력 없이 진행</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝은 구역</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어두운 구역</translation>
    </message>
    <message>
        <source>Its key must be a number from %1 to %2.</source>
        <translation>키는 %1부터 %2까지의 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>It must give the rounds for an unbroken range of player counts.</source>
        <translation>연속된 인원수 범위에 대해 라운드 수를 지정해야 합니다.</translation>
    </message>
    <message>
        <source>%1 players need at least as many actions.</source>
        <translation>플레이어가 %1명이면 행동도 그 수 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Its key must be one English word that a delivery does not use already.</source>
        <translation>키는 수송 항목에서 아직 쓰지 않는 영어 단어 하나여야 합니다.</translation>
    </message>
    <message>
        <source>Pay to go first</source>
        <translation>돈 내고 선 잡기</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>상품 증가 없음</translation>
    </message>
    <message>
        <source>Transcontinental bonus</source>
        <translation>대륙 횡단 보너스</translation>
    </message>
    <message>
        <source>Cash breaks ties</source>
        <translation>동점 시 돈 우선</translation>
    </message>
    <message>
        <source>Half-price Engineer</source>
        <translation>반값 철도 기술자</translation>
    </message>
    <message>
        <source>Printed costs</source>
        <translation>인쇄된 비용</translation>
    </message>
    <message>
        <source>Direct link</source>
        <translation>직통 노선</translation>
    </message>
    <message>
        <source>Income for towns</source>
        <translation>마을 수익</translation>
    </message>
    <message>
        <source>One-cube Production</source>
        <translation>큐브 1개 생산</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Starting cash</source>
        <translation>시작 자금</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>특수 규칙</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>준비</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>미확정</translation>
    </message>
    <message>
        <source>Reminder: %1</source>
        <translation>알림: %1</translation>
    </message>
    <message>
        <source>Nobody’s</source>
        <translation>주인 없음</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>노선</translation>
    </message>
    <message numerus="yes">
        <source>%n own link(s)</source>
        <translation>
            <numerusform>내 노선 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>income %1 → %2</source>
        <translation>수익 %1 → %2</translation>
    </message>
    <message>
        <source>Raise the engine</source>
        <translation>엔진 증가</translation>
    </message>
    <message>
        <source>engine %1 → %2</source>
        <translation>엔진 %1 → %2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>move nothing</source>
        <translation>수송 안 함</translation>
    </message>
    <message>
        <source>A cube crosses at most as many links as the engine: %1 has engine %2, and this is %3.</source>
        <translation>큐브는 엔진 수치만큼만 노선을 지날 수 있습니다. %1의 엔진은 %2인데 노선은 %3개입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) in %1’s delivery</source>
        <translation>
            <numerusform>%1의 수송에 노선 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes to the owner of a link that was used.</source>
        <translation>%1은(는) 사용한 노선의 소유자가 받습니다.</translation>
    </message>
    <message>
        <source>%1 +%2 (%3)</source>
        <translation>%1 +%2 (%3)</translation>
    </message>
    <message numerus="yes">
        <source>%1 delivers over %n link(s): %2</source>
        <translation>
            <numerusform>%1이(가) 노선 %n개로 수송했습니다 (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>nobody is paid</source>
        <translation>수익 없음</translation>
    </message>
    <message>
        <source>The engine rises once in the two move rounds, and %1 has already raised it.</source>
        <translation>%1은(는) 이미 엔진을 올렸습니다. 엔진 증가는 두 번의 수송 중 한 번만 가능합니다.</translation>
    </message>
    <message>
        <source>No engine goes past %1.</source>
        <translation>엔진은 최대 %1입니다.</translation>
    </message>
    <message>
        <source>Raised instead of moving</source>
        <translation>수송 대신 증가</translation>
    </message>
    <message>
        <source>%1 raises the engine to %2</source>
        <translation>%1이(가) 엔진을 %2(으)로 올렸습니다</translation>
    </message>
    <message>
        <source>%1 moves nothing</source>
        <translation>%1이(가) 수송하지 않았습니다</translation>
    </message>
    <message>
        <source>Move goods</source>
        <translation>상품 수송</translation>
    </message>
    <message>
        <source>Move %1 of 2: tap the owner of each link, up to %2.</source>
        <translation>수송 %1/2: 지나는 노선의 주인을 누르세요(최대 %2개).</translation>
    </message>
    <message>
        <source>A cube stops at the first city of its colour and visits no place twice. Each link pays its owner 1 income.</source>
        <translation>큐브는 처음 만나는 같은 색 도시에서 멈추며 같은 곳을 두 번 지나지 않습니다. 노선마다 소유자의 수익이 1 오릅니다.</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>수송</translation>
    </message>
    <message>
        <source>Skip a move</source>
        <translation>수송 건너뛰기</translation>
    </message>
    <message>
        <source>Dropped out, place %1</source>
        <translation>입찰 포기, %1위</translation>
    </message>
    <message>
        <source>Track sections</source>
        <translation>선로</translation>
    </message>
    <message>
        <source>Track, estimated from the tiles built</source>
        <translation>선로(건설한 타일로 추정)</translation>
    </message>
    <message>
        <source>How many track sections are in your completed links?</source>
        <translation>완성된 노선의 선로는 몇 개인가요?</translation>
    </message>
    <message>
        <source>Count each of your sections, and each spoke of a town. Unfinished links and cash are worth nothing.</source>
        <translation>자기 선로와 마을에서 뻗은 선로를 하나씩 세세요. 미완성 노선과 돈은 승점이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n section(s)</source>
        <translation>
            <numerusform>선로 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>%1점</translation>
    </message>
    <message>
        <source>Tied players share the win.</source>
        <translation>동점이면 공동 승리입니다.</translation>
    </message>
    <message>
        <source>A tie goes to the most cash, then the most track, then a die roll.</source>
        <translation>동점이면 돈, 선로가 많은 순으로 가리고, 그래도 같으면 주사위를 굴립니다.</translation>
    </message>
    <message>
        <source>%1’s track is already counted.</source>
        <translation>%1의 선로는 이미 셌습니다.</translation>
    </message>
    <message>
        <source>Track counted</source>
        <translation>선로 집계</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n section(s) and scores %2</source>
        <translation>
            <numerusform>%1이(가) 선로 %n개를 포함해 %2점을 얻었습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Count track</source>
        <translation>선로 세기</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>두 배</translation>
    </message>
    <message>
        <source>%1 is %2 short, and loses that much income.</source>
        <translation>%1은(는) %2이(가) 모자라 그만큼 수익이 줄어듭니다.</translation>
    </message>
    <message numerus="yes">
        <source>Expenses: %n share(s), engine %1</source>
        <translation>
            <numerusform>경비: 주식 %n주, 엔진 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 short of expenses</source>
        <translation>경비 %1 부족</translation>
    </message>
    <message>
        <source>Reduction at income %1, band %2</source>
        <translation>수익 %1에 따른 감소(%2 구간)</translation>
    </message>
    <message>
        <source>Income, expenses and income reduction</source>
        <translation>수익, 경비, 수익 감소</translation>
    </message>
    <message>
        <source>Expenses are $1 a share and $1 an engine level. What cash cannot pay comes off income, and income below 0 is bankruptcy.</source>
        <translation>경비는 주식 1주당 $1, 엔진 1당 $1입니다. 돈이 모자라면 그만큼 수익이 줄고, 수익이 0 미만이 되면 파산합니다.</translation>
    </message>
    <message>
        <source>Expenses</source>
        <translation>경비</translation>
    </message>
    <message>
        <source>New cash</source>
        <translation>잔액</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>부족</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>감소</translation>
    </message>
    <message>
        <source>New income</source>
        <translation>새 수익</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Settle for everyone</source>
        <translation>모두 정산</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>정산</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>Track the goods display</source>
        <translation>상품 현황판 기록</translation>
    </message>
    <message numerus="yes">
        <source>%1 players play %n round(s).</source>
        <translation>
            <numerusform>%1인 게임은 %n라운드입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player takes 20 track markers. Tableside keeps their %1, 2 shares, engine 1 and income 0.</source>
        <translation>각자 선로 마커 20개를 가져갑니다. 시작 자금 %1, 주식 2주, 엔진 1, 수익 0은 Tableside가 기록합니다.</translation>
    </message>
    <message>
        <source>Leave the white cubes out of the bag.</source>
        <translation>흰색 큐브는 주머니에서 빼 두세요.</translation>
    </message>
    <message>
        <source>Nobody may issue more than %1 shares in all: %2 has %3, and %4 more would make %5.</source>
        <translation>주식은 모두 %1주까지만 발행할 수 있습니다. %2의 주식은 %3주이며 %4주를 더하면 %5주가 됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>Issued %n share(s)</source>
        <translation>
            <numerusform>주식 %n주 발행</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 issues no shares</source>
        <translation>%1이(가) 주식을 발행하지 않았습니다</translation>
    </message>
    <message numerus="yes">
        <source>%1 issues %n share(s)</source>
        <translation>
            <numerusform>%1이(가) 주식 %n주를 발행했습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>How many shares do you issue?</source>
        <translation>주식을 몇 주 발행할까요?</translation>
    </message>
    <message>
        <source>cash %1, upkeep %2</source>
        <translation>돈 %1, 경비 %2</translation>
    </message>
    <message>
        <source>No shares</source>
        <translation>발행 안 함</translation>
    </message>
    <message numerus="yes">
        <source>%n share(s)</source>
        <translation>
            <numerusform>%n주</numerusform>
        </translation>
    </message>
    <message>
        <source>Issue shares</source>
        <translation>주식 발행</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>선 플레이어</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>경매</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>상품 증가</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>승점 계산</translation>
    </message>
    <message>
        <source>First Move</source>
        <translation>우선 수송</translation>
    </message>
    <message>
        <source>First Build</source>
        <translation>우선 건설</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>철도 기술자</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <translation>기관차</translation>
    </message>
    <message>
        <source>Urbanization</source>
        <translation>도시화</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>생산</translation>
    </message>
    <message>
        <source>Turn Order</source>
        <translation>턴 순서</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>행동 없음</translation>
    </message>
    <message>
        <source>red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>black</source>
        <translation>검정</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>River</source>
        <translation>강</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>산</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>늪</translation>
    </message>
    <message>
        <source>High mountain</source>
        <translation>높은 산</translation>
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
        <translation>%1, 병렬</translation>
    </message>
    <message>
        <source>%1, crossing</source>
        <translation>%1, 교차</translation>
    </message>
    <message numerus="yes">
        <source>Town, %n exit(s)</source>
        <translation>
            <numerusform>마을, 출구 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Simple to crossing</source>
        <translation>단일을 교차로</translation>
    </message>
    <message>
        <source>Replace in town</source>
        <translation>마을 교체</translation>
    </message>
    <message>
        <source>Replace other</source>
        <translation>기타 교체</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>방향 전환</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>인쇄된 비용</translation>
    </message>
    <message>
        <source>The phase “%1” comes first.</source>
        <translation>“%1” 단계를 먼저 진행해야 합니다.</translation>
    </message>
    <message>
        <source>The phase “%1” is not over: it is %2’s turn.</source>
        <translation>“%1” 단계가 끝나지 않았습니다. %2의 차례입니다.</translation>
    </message>
    <message>
        <source>%1 is bankrupt and out of the game.</source>
        <translation>%1은(는) 파산하여 게임에서 탈락했습니다.</translation>
    </message>
    <message>
        <source>An army holds at most %1 units.</source>
        <translation>한 아미의 유닛은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>새 유닛</translation>
    </message>
    <message>
        <source>a save from 2+ to 7+</source>
        <translation>2+부터 7+까지의 세이브</translation>
    </message>
    <message>
        <source>the name of a unit in this army</source>
        <translation>이 아미에 있는 유닛의 이름</translation>
    </message>
    <message>
        <source>A unit needs at least one model.</source>
        <translation>유닛에는 모델이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>That line has only one model.</source>
        <translation>그 줄에는 모델이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>This unit already has “%1”.</source>
        <translation>이 유닛에는 이미 “%1”이(가) 있습니다.</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>능력</translation>
    </message>
    <message>
        <source>“%1” is not %2.</source>
        <translation>“%1”은(는) 쓸 수 없습니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>이름은 비워 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>a name of at most %1 characters</source>
        <translation>%1자 이하의 이름</translation>
    </message>
    <message>
        <source>a number from 1 to %1, or dice such as D3 or 2D6+1</source>
        <translation>1부터 %1까지의 숫자 또는 D3, 2D6+1 같은 주사위</translation>
    </message>
    <message>
        <source>a distance such as 12&quot;, or - for none</source>
        <translation>12&quot; 같은 거리(없으면 -)</translation>
    </message>
    <message>
        <source>a roll from 2+ to %1+, or - for none</source>
        <translation>2+부터 %1+까지의 굴림(없으면 -)</translation>
    </message>
    <message>
        <source>an AP from 0 to -6</source>
        <translation>0부터 -6까지의 AP</translation>
    </message>
    <message>
        <source>The amount in “%1” is past the limit of %2.</source>
        <translation>“%1”의 값이 한도(%2)를 넘습니다.</translation>
    </message>
    <message>
        <source>The target needs at least one group of models.</source>
        <translation>대상에는 모델 그룹이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>a number, or dice such as 2D6+1, from %1 to %2</source>
        <translation>%1부터 %2까지의 숫자 또는 2D6+1 같은 주사위</translation>
    </message>
    <message>
        <source>Roll the %1 for Strength first, and give the result.</source>
        <translation>먼저 %1을(를) 굴려 힘을 정하고 결과를 입력하세요.</translation>
    </message>
    <message>
        <source>a number such as 3+, since the weapon has no Torrent</source>
        <translation>3+ 같은 숫자(방사 무기가 아니므로)</translation>
    </message>
    <message>
        <source>The target has %1 models, and the limit is %2.</source>
        <translation>대상의 모델이 %1개입니다. 한도는 %2개입니다.</translation>
    </message>
    <message>
        <source>The target has %1 wounds, and the limit is %2.</source>
        <translation>대상의 운드가 %1입니다. 한도는 %2입니다.</translation>
    </message>
    <message>
        <source>The weapons can make more than the limit of %1 attack dice.</source>
        <translation>무기의 공격 주사위가 한도인 %1개를 넘을 수 있습니다.</translation>
    </message>
    <message>
        <source>The unit is destroyed.</source>
        <translation>유닛이 격파되었습니다.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>그룹 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: remove %n model(s).</source>
        <translation>
            <numerusform>%1에서 모델 %n개를 제거하세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: one model has %n wound(s) left.</source>
        <translation>
            <numerusform>%1의 모델 하나는 운드가 %n 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wounds are lost.</source>
        <translation>잃은 운드가 없습니다.</translation>
    </message>
    <message>
        <source>This attack is too large to work out exactly. Use fewer attacks, fewer different saves in 11th edition, or fewer different Devastating weapons.</source>
        <translation>공격 규모가 너무 커서 정확히 계산할 수 없습니다. 공격횟수, 세이브 종류(11판), 파괴 부상 무기 종류 중 하나를 줄이세요.</translation>
    </message>
    <message>
        <source>%1: Devastating Wounds</source>
        <translation>%1: 파괴 부상</translation>
    </message>
    <message>
        <source>Mortal wounds</source>
        <translation>모탈 운드</translation>
    </message>
    <message>
        <source>Roll %1 for mortal wounds.</source>
        <translation>%1을(를) 굴려 모탈 운드를 정하세요.</translation>
    </message>
    <message>
        <source>Hazardous</source>
        <translation>불안정한 무기</translation>
    </message>
    <message>
        <source>Those dice cannot give that result.</source>
        <translation>그 주사위로는 나올 수 없는 결과입니다.</translation>
    </message>
    <message>
        <source>Roll %1 for the number of attacks.</source>
        <translation>%1을(를) 굴려 공격횟수를 정하세요.</translation>
    </message>
    <message>
        <source>Roll %1 for the extra hits.</source>
        <translation>%1을(를) 굴려 추가 명중 수를 정하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n more from Lethal Hits need no roll</source>
        <translation>
            <numerusform>Lethal Hits로 얻은 %n개는 굴리지 않음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more may meet another save</source>
        <translation>
            <numerusform>%n개는 다른 세이브를 쓸 수 있음</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll %1 for all the damage.</source>
        <translation>%1을(를) 굴려 전체 데미지를 정하세요.</translation>
    </message>
    <message>
        <source>Roll %1 for Melta.</source>
        <translation>%1을(를) 굴려 멜타 데미지를 정하세요.</translation>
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
        <translation>스킬 %1</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>엄폐</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>명중 %1</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>중화기</translation>
    </message>
    <message>
        <source>Critical on %1</source>
        <translation>%1에 크리티컬</translation>
    </message>
    <message>
        <source>Indirect Fire</source>
        <translation>간접 사격</translation>
    </message>
    <message>
        <source>Unseen, so 1–%1 fail</source>
        <translation>시야 밖이라 1–%1 실패</translation>
    </message>
    <message>
        <source>Overwatch</source>
        <translation>오버워치</translation>
    </message>
    <message>
        <source>S%1 against T%2</source>
        <translation>S%1 대 T%2</translation>
    </message>
    <message>
        <source>%1 to wound</source>
        <translation>운드 %1</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>창</translation>
    </message>
    <message>
        <source>Anti %1</source>
        <translation>Anti %1</translation>
    </message>
    <message>
        <source>Torrent: every attack hits</source>
        <translation>방사: 모든 공격 명중</translation>
    </message>
    <message>
        <source>Sv %1 against AP %2: %3</source>
        <translation>Sv %1 대 AP %2: %3</translation>
    </message>
    <message>
        <source>Re-roll 1s.</source>
        <translation>1은 리롤하세요.</translation>
    </message>
    <message>
        <source>Re-roll failures.</source>
        <translation>실패한 주사위를 리롤하세요.</translation>
    </message>
    <message>
        <source>Re-roll all below %1.</source>
        <translation>%1 미만은 모두 리롤하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice.</source>
        <translation>
            <numerusform>주사위 %n개를 굴리세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>How many of them show %1?</source>
        <translation>그중 %1 눈은 몇 개인가요?</translation>
    </message>
    <message>
        <source>How many failed?</source>
        <translation>몇 개가 실패했나요?</translation>
    </message>
    <message>
        <source>What do the dice add up to?</source>
        <translation>주사위의 합은 얼마인가요?</translation>
    </message>
    <message>
        <source>Each %1 adds a hit.</source>
        <translation>%1마다 명중이 1회 추가됩니다.</translation>
    </message>
    <message>
        <source>Each %1 adds %2 hits.</source>
        <translation>%1마다 명중이 %2회 추가됩니다.</translation>
    </message>
    <message>
        <source>Each %1 wounds at once.</source>
        <translation>%1 눈은 바로 운드가 됩니다.</translation>
    </message>
    <message>
        <source>Hit on %1.</source>
        <translation>%1에 명중합니다.</translation>
    </message>
    <message>
        <source>How many dice hit?</source>
        <translation>몇 개가 명중했나요?</translation>
    </message>
    <message>
        <source>Wound on %1.</source>
        <translation>%1에 운드 성공입니다.</translation>
    </message>
    <message>
        <source>How many dice wound?</source>
        <translation>운드굴림에 몇 개가 성공했나요?</translation>
    </message>
    <message>
        <source>Each %1 allows no save.</source>
        <translation>%1 눈에는 세이브를 할 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Defender: roll %n dice to save. They apply from the lowest up.</source>
        <translation>
            <numerusform>방어자는 세이브 주사위 %n개를 굴리세요. 낮은 눈부터 적용합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>How many show %1?</source>
        <translation>%1 눈은 몇 개인가요?</translation>
    </message>
    <message>
        <source>Roll %1 for one attack’s damage.</source>
        <translation>%1을(를) 굴려 공격 1회의 데미지를 정하세요.</translation>
    </message>
    <message>
        <source>Re-roll below %1.</source>
        <translation>%1 미만은 리롤하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Hazardous: %n bearer(s) destroyed. A Character, Monster or Vehicle takes 3 mortal wounds instead.</source>
        <translation>
            <numerusform>불안정한 무기: 장비한 모델 %n개가 격파됩니다. 캐릭터, 괴수, 탈것은 대신 모탈 운드 3을 받습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous: 3 mortal wounds on a bearer, %n time(s).</source>
        <translation>
            <numerusform>불안정한 무기: 장비한 모델에 모탈 운드 3, %n회.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous: the attacker takes %n mortal wound(s), or %1 if all are Monsters or Vehicles.</source>
        <translation>
            <numerusform>불안정한 무기: 공격자가 모탈 운드를 %n만큼 받습니다. 모두 괴수나 탈것이면 %1만큼 받습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>리롤</translation>
    </message>
    <message>
        <source>%1″, needs %2</source>
        <translation>%1″, %2 필요</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>돌격</translation>
    </message>
    <message>
        <source>Gap up to</source>
        <translation>최대 거리</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>진격</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>인치</translation>
    </message>
    <message>
        <source>Battle-shock passed</source>
        <translation>배틀쇼크 통과</translation>
    </message>
    <message>
        <source>Hazardous, all safe</source>
        <translation>불안정한 무기, 모두 안전</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>CP</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>주 미션</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>보조 미션</translation>
    </message>
    <message>
        <source>Wounds left</source>
        <translation>남은 운드</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>A unit’s mark</source>
        <translation>유닛 표식</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켜기</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>표식</translation>
    </message>
    <message>
        <source>Lose or regain wounds</source>
        <translation>운드 손실·회복</translation>
    </message>
    <message>
        <source>Models crossing enemies</source>
        <translation>적을 통과하는 모델</translation>
    </message>
    <message>
        <source>A unit is done</source>
        <translation>유닛 행동 완료</translation>
    </message>
    <message>
        <source>It gets there</source>
        <translation>도달함</translation>
    </message>
    <message>
        <source>Engagement</source>
        <translation>근접전</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>근접전 중</translation>
    </message>
    <message>
        <source>Battle-shock</source>
        <translation>배틀쇼크</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>An owed roll</source>
        <translation>남은 굴림</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Deadly Demise</source>
        <translation>데들리 디마이스</translation>
    </message>
    <message>
        <source>Models on a marker</source>
        <translation>마커 위 모델</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Embark</source>
        <translation>승차</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>수송수단</translation>
    </message>
    <message>
        <source>Attach a leader</source>
        <translation>리더 합류</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>합류 대상</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>예비대</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>예비대 대기</translation>
    </message>
    <message>
        <source>End the phase</source>
        <translation>페이즈 종료</translation>
    </message>
    <message>
        <source>Hold a marker</source>
        <translation>마커 점령</translation>
    </message>
    <message>
        <source>Use a stratagem</source>
        <translation>스트라타젬 사용</translation>
    </message>
    <message>
        <source>Stratagem</source>
        <translation>스트라타젬</translation>
    </message>
    <message>
        <source>Add a stratagem</source>
        <translation>스트라타젬 추가</translation>
    </message>
    <message>
        <source>Any phase</source>
        <translation>모든 페이즈</translation>
    </message>
    <message>
        <source>Gain an extra CP</source>
        <translation>추가 CP 획득</translation>
    </message>
    <message>
        <source>Pin a reminder</source>
        <translation>알림 고정</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>알림</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>시계</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>선공</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 left to use, not %4.</source>
        <translation>%1에게 남은 %3은(는) %4개가 아니라 %2개입니다.</translation>
    </message>
    <message numerus="yes">
        <source>The Firing Deck has room for %n weapon(s).</source>
        <translation>
            <numerusform>Firing Deck에서는 무기를 %n개까지 쓸 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails %n Hazardous test(s).</source>
        <translation>
            <numerusform>%1이(가) 불안정한 무기 테스트에 %n회 실패했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>An attack needs two living units of different armies.</source>
        <translation>공격하려면 양쪽 아미에 살아 있는 유닛이 하나씩 있어야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 fights %2: %n wound(s), %3 slain</source>
        <translation>
            <numerusform>%1이(가) %2을(를) 근접 공격했습니다 (운드 %n, 처치 %3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shoots %2: %n wound(s), %3 slain</source>
        <translation>
            <numerusform>%1이(가) %2에 사격했습니다 (운드 %n, 처치 %3)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is done</source>
        <translation>%1 완료</translation>
    </message>
    <message>
        <source>Further wounds</source>
        <translation>추가 운드</translation>
    </message>
    <message>
        <source>Hazardous failed</source>
        <translation>불안정한 무기 실패</translation>
    </message>
    <message>
        <source>No unit is left to fight.</source>
        <translation>싸울 유닛이 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>No unit is left to shoot.</source>
        <translation>사격할 유닛이 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Declare every weapon’s target first. A Lone Operative can be shot only from within 12″.</source>
        <translation>먼저 모든 무기의 대상을 선언하세요. 론 오퍼레이티브는 12″ 안에서만 쏠 수 있습니다.</translation>
    </message>
    <message>
        <source>All units pile in, then all fight, then all consolidate.</source>
        <translation>모든 유닛이 파일 인하고, 모두 싸운 뒤, 모두 재정비합니다.</translation>
    </message>
    <message>
        <source>Pile in 3″, attack, then consolidate 3″.</source>
        <translation>3″ 파일 인하고, 공격한 뒤, 3″ 재정비하세요.</translation>
    </message>
    <message>
        <source>Play the phase at the table.</source>
        <translation>이 페이즈는 테이블에서 진행하세요.</translation>
    </message>
    <message>
        <source>Pick a unit to shoot, then its target.</source>
        <translation>사격할 유닛과 대상을 차례로 고르세요.</translation>
    </message>
    <message>
        <source>Fights First: pick a unit, then its target.</source>
        <translation>선제공격: 유닛과 대상을 차례로 고르세요.</translation>
    </message>
    <message>
        <source>Pick a unit to fight, then its target.</source>
        <translation>싸울 유닛과 대상을 차례로 고르세요.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>사격</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>백병전</translation>
    </message>
    <message>
        <source>Stationary</source>
        <translation>정지상태</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>이동함</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>진격함</translation>
    </message>
    <message>
        <source>Fell back</source>
        <translation>퇴각함</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>사격함</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>돌격함</translation>
    </message>
    <message>
        <source>Fought</source>
        <translation>백병전함</translation>
    </message>
    <message>
        <source>Battle-shocked</source>
        <translation>배틀쇼크 상태</translation>
    </message>
    <message>
        <source>No unit in this battle is called “%1”.</source>
        <translation>이 전투에 “%1” 유닛은 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not on the table.</source>
        <translation>%1은(는) 테이블 위에 없습니다.</translation>
    </message>
    <message>
        <source>An engaged unit cannot charge.</source>
        <translation>근접전 중인 유닛은 돌격할 수 없습니다.</translation>
    </message>
    <message>
        <source>A unit that Advanced or Fell Back cannot charge.</source>
        <translation>진격하거나 퇴각한 유닛은 돌격할 수 없습니다.</translation>
    </message>
    <message>
        <source>An Aircraft cannot charge.</source>
        <translation>항공기는 돌격할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1″: %2+ (%3)</source>
        <translation>%1″: %2+ (%3)</translation>
    </message>
    <message>
        <source>The roll for a gap up to %1</source>
        <translation>최대 거리별 필요한 눈: %1</translation>
    </message>
    <message>
        <source>%1 and %2 are in the same army.</source>
        <translation>%1과(와) %2은(는) 같은 아미입니다.</translation>
    </message>
    <message>
        <source>%1 charges %2</source>
        <translation>%1이(가) %2에 돌격했습니다</translation>
    </message>
    <message>
        <source>%1 fails to charge %2</source>
        <translation>%1이(가) %2에 돌격하다 실패했습니다</translation>
    </message>
    <message>
        <source>%1 is engaged with %2</source>
        <translation>%1이(가) %2과(와) 근접전에 들어갔습니다</translation>
    </message>
    <message>
        <source>%1 is clear of %2</source>
        <translation>%1이(가) %2과(와)의 근접전에서 벗어났습니다</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>유닛</translation>
    </message>
    <message>
        <source>Roll 2D6 for a unit, then pick a target within the roll.</source>
        <translation>유닛의 2D6을 굴린 뒤 그 거리 안의 대상을 고르세요.</translation>
    </message>
    <message>
        <source>Pick a unit and a target within 12″, then roll 2D6.</source>
        <translation>유닛과 12″ 안의 대상을 고른 뒤 2D6을 굴리세요.</translation>
    </message>
    <message>
        <source>The clock runs for %1</source>
        <translation>%1의 시계를 켰습니다</translation>
    </message>
    <message>
        <source>The clock stops</source>
        <translation>시계를 멈췄습니다</translation>
    </message>
    <message>
        <source>At most half the units start in reserve: this is %1 of %2.</source>
        <translation>예비대로 시작하는 유닛은 절반까지입니다. 지금은 %2개 중 %1개입니다.</translation>
    </message>
    <message>
        <source>At most half the points start in reserve: this is %1 of %2.</source>
        <translation>예비대로 시작하는 포인트는 절반까지입니다. 지금은 %2 중 %1입니다.</translation>
    </message>
    <message>
        <source>A leader joins another unit of its own army, before the battle.</source>
        <translation>리더는 전투 전에 자기 아미의 다른 유닛에 합류합니다.</translation>
    </message>
    <message>
        <source>%1 is not a Leader.</source>
        <translation>%1은(는) 리더가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 can take no more leaders.</source>
        <translation>%1에는 리더가 더 합류할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 joins %2</source>
        <translation>%1이(가) %2에 합류했습니다</translation>
    </message>
    <message>
        <source>%1 waits in reserve</source>
        <translation>%1이(가) 예비대로 대기합니다</translation>
    </message>
    <message>
        <source>%1 starts on the table</source>
        <translation>%1이(가) 테이블에서 시작합니다</translation>
    </message>
    <message>
        <source>The battle has begun.</source>
        <translation>전투가 이미 시작되었습니다.</translation>
    </message>
    <message>
        <source>%1 takes the first turn</source>
        <translation>%1이(가) 선공입니다</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Who won the roll-off?</source>
        <translation>롤오프는 누가 이겼나요?</translation>
    </message>
    <message>
        <source>Set up leaders, reserves and transports. Then: who goes first?</source>
        <translation>리더, 예비대, 수송수단을 정하세요. 선공은 누구인가요?</translation>
    </message>
    <message>
        <source>Infiltrators deploy over %1″ from enemies and their zone. Scouts move before the first turn.</source>
        <translation>인필트레이터는 적과 적 배치 구역에서 %1″ 넘게 떨어져 배치합니다. 스카웃은 첫 턴 전에 이동합니다.</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 선공</translation>
    </message>
    <message>
        <source>%1: %2+ on 2D6, %3</source>
        <translation>%1: 2D6으로 %2+, %3</translation>
    </message>
    <message>
        <source>%1: its Ld on 2D6</source>
        <translation>%1: 2D6으로 Ld 이상</translation>
    </message>
    <message>
        <source>Battle-shock test. %1</source>
        <translation>배틀쇼크 테스트. %1</translation>
    </message>
    <message>
        <source>A shocked unit has OC 0, takes no stratagems, and risks every model if it falls back.</source>
        <translation>배틀쇼크 상태의 유닛은 OC가 0이고 스트라타젬의 대상이 될 수 없으며, 퇴각하면 모든 모델이 필사적 탈출 테스트를 합니다.</translation>
    </message>
    <message>
        <source>1 CP: it passes</source>
        <translation>1 CP: 통과</translation>
    </message>
    <message>
        <source>Still to test: %1.</source>
        <translation>남은 테스트: %1.</translation>
    </message>
    <message>
        <source>No 6</source>
        <translation>6 없음</translation>
    </message>
    <message numerus="yes">
        <source>Desperate Escape for %1: roll %n dice. How many show 1 or 2?</source>
        <translation>
            <numerusform>%1의 필사적 탈출 테스트: 주사위 %n개를 굴리세요. 1이나 2는 몇 개인가요?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bails out within 6″: roll %n dice. How many show 1 or 2?</source>
        <translation>
            <numerusform>%1이(가) 6″ 안으로 긴급 하차합니다. 주사위 %n개를 굴리세요. 1이나 2는 몇 개인가요?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bails out: roll %n dice. How many show 1, or 1 to 3 if there is no room within 3″?</source>
        <translation>
            <numerusform>%1이(가) 긴급 하차합니다. 주사위 %n개를 굴리세요. 1(3″ 안에 자리가 없으면 1~3)은 몇 개인가요?</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passes its Battle-shock test</source>
        <translation>%1이(가) 배틀쇼크 테스트를 통과했습니다</translation>
    </message>
    <message>
        <source>%1 is Battle-shocked</source>
        <translation>%1이(가) 배틀쇼크에 빠졌습니다</translation>
    </message>
    <message>
        <source>%1 owes no roll.</source>
        <translation>%1은(는) 남은 굴림이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 fails %2 of %n dice</source>
        <translation>
            <numerusform>%1이(가) 주사위 %n개 중 %2개를 실패했습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hurts nobody as it dies</source>
        <translation>%1이(가) 폭발하지 않고 격파되었습니다</translation>
    </message>
    <message>
        <source>%1 explodes</source>
        <translation>%1이(가) 폭발했습니다</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>굴림</translation>
    </message>
    <message>
        <source>After an Advance only Assault weapons shoot.</source>
        <translation>진격 후에는 어썰트 무기만 쏠 수 있습니다.</translation>
    </message>
    <message>
        <source>An engaged unit shoots only Pistols.</source>
        <translation>근접전 중인 유닛은 권총만 쏠 수 있습니다.</translation>
    </message>
    <message>
        <source>Blast cannot target a unit that is engaged with your army.</source>
        <translation>폭발 무기는 아군과 근접전 중인 유닛을 노릴 수 없습니다.</translation>
    </message>
    <message>
        <source>One Shot: it has been fired.</source>
        <translation>원 샷: 이미 발사했습니다.</translation>
    </message>
    <message>
        <source>%1 has already shot.</source>
        <translation>%1은(는) 이미 사격했습니다.</translation>
    </message>
    <message>
        <source>A unit that Fell Back cannot shoot.</source>
        <translation>퇴각한 유닛은 사격할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no ranged weapon.</source>
        <translation>%1에는 사격 무기가 없습니다.</translation>
    </message>
    <message>
        <source>%1 has already fought.</source>
        <translation>%1은(는) 이미 백병전을 했습니다.</translation>
    </message>
    <message>
        <source>%1 is not engaged, and did not charge.</source>
        <translation>%1은(는) 근접전 중이 아니며 돌격하지도 않았습니다.</translation>
    </message>
    <message>
        <source>Units with Fights First go before %1.</source>
        <translation>선제공격 유닛이 %1보다 먼저 싸웁니다.</translation>
    </message>
    <message>
        <source>It is %1’s pick.</source>
        <translation>%1이(가) 고를 차례입니다.</translation>
    </message>
    <message>
        <source>Pistols shoot only at a unit that their own is engaged with.</source>
        <translation>권총은 근접전 중인 상대에게만 쏠 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is engaged, so it cannot be shot.</source>
        <translation>%1은(는) 근접전 중이라 사격 대상이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1은(는) 격파되었습니다.</translation>
    </message>
    <message>
        <source>%1 has lost no wounds.</source>
        <translation>%1은(는) 잃은 운드가 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no such wound to lose.</source>
        <translation>%1은(는) 그만큼 운드를 잃을 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n wound(s)</source>
        <translation>
            <numerusform>%1이(가) 운드를 %n 잃었습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n wound(s)</source>
        <translation>
            <numerusform>%1이(가) 운드를 %n 회복했습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not in reserve.</source>
        <translation>%1은(는) 예비대가 아닙니다.</translation>
    </message>
    <message>
        <source>These reserves arrive from round 2.</source>
        <translation>이 예비대는 2라운드부터 도착합니다.</translation>
    </message>
    <message>
        <source>%1 is not in a transport on the table.</source>
        <translation>%1은(는) 테이블 위의 수송수단에 타고 있지 않습니다.</translation>
    </message>
    <message>
        <source>%1 did not begin the phase inside.</source>
        <translation>%1은(는) 페이즈를 시작할 때 타고 있지 않았습니다.</translation>
    </message>
    <message>
        <source>Nobody leaves a transport that Advanced or Fell Back.</source>
        <translation>진격하거나 퇴각한 수송수단에서는 하차할 수 없습니다.</translation>
    </message>
    <message>
        <source>Stay still</source>
        <translation>정지상태 유지</translation>
    </message>
    <message>
        <source>Normal move</source>
        <translation>기본이동</translation>
    </message>
    <message>
        <source>Fall Back</source>
        <translation>퇴각</translation>
    </message>
    <message>
        <source>Arrive</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Disembark</source>
        <translation>하차</translation>
    </message>
    <message>
        <source>%1 has had its move.</source>
        <translation>%1은(는) 이미 이동했습니다.</translation>
    </message>
    <message>
        <source>A unit that disembarked is never stationary.</source>
        <translation>하차한 유닛은 정지상태가 될 수 없습니다.</translation>
    </message>
    <message>
        <source>An engaged unit can only stay or Fall Back.</source>
        <translation>근접전 중인 유닛은 정지하거나 퇴각할 수만 있습니다.</translation>
    </message>
    <message>
        <source>Only an engaged unit Falls Back.</source>
        <translation>근접전 중인 유닛만 퇴각할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1″</source>
        <translation>%1″</translation>
    </message>
    <message>
        <source>Heavy applies</source>
        <translation>중화기 적용</translation>
    </message>
    <message>
        <source>%1 + D6; Assault only, no charge</source>
        <translation>%1 + D6, 어썰트만, 돌격 불가</translation>
    </message>
    <message>
        <source>%1; no shooting or charge</source>
        <translation>%1, 사격·돌격 불가</translation>
    </message>
    <message>
        <source>anywhere over %1″ from enemies</source>
        <translation>적과 %1″ 넘게 떨어진 어디든</translation>
    </message>
    <message>
        <source>within 6″ of an edge, over %1″ from enemies</source>
        <translation>가장자리 6″ 이내, 적과 %1″ 초과</translation>
    </message>
    <message>
        <source>within 3″; no move or charge</source>
        <translation>3″ 이내, 이동·돌격 불가</translation>
    </message>
    <message>
        <source>within 3″, then acts freely</source>
        <translation>3″ 이내, 이후 자유 행동</translation>
    </message>
    <message>
        <source>Coherency: each model within 2″ of another, and %1″ of all.</source>
        <translation>유닛 간격유지: 각 모델은 다른 모델 하나와 2″, 모든 모델과 %1″ 이내여야 합니다.</translation>
    </message>
    <message>
        <source>Coherency: each model within 2″ of two others.</source>
        <translation>유닛 간격유지: 각 모델은 다른 모델 둘과 2″ 이내여야 합니다.</translation>
    </message>
    <message>
        <source>Coherency: each model within 2″ of another.</source>
        <translation>유닛 간격유지: 각 모델은 다른 모델 하나와 2″ 이내여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is not a Transport.</source>
        <translation>%1은(는) 수송수단이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 holds %2 models, and this would make %3.</source>
        <translation>%1에는 모델이 %2개까지만 탈 수 있는데 %3개가 됩니다.</translation>
    </message>
    <message>
        <source>%1 has only just been set up, so it cannot embark.</source>
        <translation>%1은(는) 방금 배치되어 승차할 수 없습니다.</translation>
    </message>
    <message>
        <source>A unit embarks at the end of a move.</source>
        <translation>유닛은 이동을 마칠 때 승차합니다.</translation>
    </message>
    <message>
        <source>%1 cannot ride in %2.</source>
        <translation>%1은(는) %2에 탈 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 embarks in %2</source>
        <translation>%1이(가) %2에 승차했습니다</translation>
    </message>
    <message>
        <source>Mark the units that stay still, Advance or Fall Back.</source>
        <translation>정지, 진격, 퇴각하는 유닛을 표시하세요.</translation>
    </message>
    <message>
        <source>A unit left unmarked counts as having made a Normal move. Moves end over %1″ from enemies.</source>
        <translation>표시하지 않은 유닛은 기본이동한 것으로 봅니다. 이동은 적과 %1″ 넘게 떨어진 곳에서 끝내야 합니다.</translation>
    </message>
    <message>
        <source>The rest stay still</source>
        <translation>나머지는 정지</translation>
    </message>
    <message>
        <source>Last chance to arrive: %1.</source>
        <translation>마지막 도착 기회: %1.</translation>
    </message>
    <message>
        <source>In reserve: %1.</source>
        <translation>예비대: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n model(s) on marker %2</source>
        <translation>
            <numerusform>%1의 모델 %n개가 마커 %2에 있습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leaves marker %2</source>
        <translation>%1이(가) 마커 %2에서 벗어났습니다</translation>
    </message>
    <message>
        <source>%1 holds marker %2</source>
        <translation>%1이(가) 마커 %2을(를) 점령했습니다</translation>
    </message>
    <message>
        <source>Nobody holds marker %1</source>
        <translation>마커 %1을(를) 점령한 쪽이 없습니다</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>마커</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>Are the markers right? Tap one to take it or give it up.</source>
        <translation>점령 상태를 확인하세요. 마커를 누르면 점령하거나 해제합니다.</translation>
    </message>
    <message>
        <source>The higher sum of OC holds a marker. One that you take here stays yours until the enemy’s sum is higher.</source>
        <translation>OC 합이 높은 쪽이 마커를 점령합니다. 여기서 점령한 마커는 적의 합이 더 높아질 때까지 유지됩니다.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>마커 %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Reminder for the phase “%1”: %2</source>
        <translation>“%1” 페이즈 알림: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Remember: %1.</source>
        <translation>잊지 마세요: %1.</translation>
    </message>
    <message>
        <source>Fixed card 1</source>
        <translation>고정 카드 1</translation>
    </message>
    <message>
        <source>Fixed card 2</source>
        <translation>고정 카드 2</translation>
    </message>
    <message>
        <source>Painted army</source>
        <translation>도색된 아미</translation>
    </message>
    <message>
        <source>%1 VP over the cap are lost.</source>
        <translation>상한을 넘은 승점 %1점은 얻지 못합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n marker(s) held</source>
        <translation>
            <numerusform>마커 %n개 점령</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2 VP.</source>
        <translation>%1이(가) 승점 %2점을 얻습니다.</translation>
    </message>
    <message>
        <source>%1 scores %2 VP (%3)</source>
        <translation>%1이(가) 승점 %2점을 얻었습니다 (%3)</translation>
    </message>
    <message>
        <source>%1 concedes</source>
        <translation>%1이(가) 기권했습니다</translation>
    </message>
    <message>
        <source>For</source>
        <translation>득점 항목</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>승점</translation>
    </message>
    <message>
        <source>Who scores, and how much?</source>
        <translation>누가 몇 점을 얻나요?</translation>
    </message>
    <message>
        <source>Points past a cap are cut off. Discarding unscored Tactical cards at the end of your turn gives an extra CP.</source>
        <translation>상한을 넘는 승점은 얻지 못합니다. 자기 턴이 끝날 때 득점하지 않은 전술 카드를 버리면 추가 CP를 얻습니다.</translation>
    </message>
    <message>
        <source>Equal scores are a draw.</source>
        <translation>점수가 같으면 무승부입니다.</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>아미</translation>
    </message>
    <message>
        <source>Conceded</source>
        <translation>기권함</translation>
    </message>
    <message>
        <source>Wiped out</source>
        <translation>전멸</translation>
    </message>
    <message>
        <source>Primary a round</source>
        <translation>라운드당 주 미션</translation>
    </message>
    <message>
        <source>Secondary a round</source>
        <translation>라운드당 보조 미션</translation>
    </message>
    <message>
        <source>A Fixed card</source>
        <translation>고정 카드당</translation>
    </message>
    <message>
        <source>Only War</source>
        <translation>온리 워</translation>
    </message>
    <message>
        <source>Take and Hold</source>
        <translation>테이크 앤 홀드</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>마커</translation>
    </message>
    <message>
        <source>Clock, each</source>
        <translation>1인당 시간</translation>
    </message>
    <message>
        <source>45 min</source>
        <translation>45분</translation>
    </message>
    <message>
        <source>60 min</source>
        <translation>60분</translation>
    </message>
    <message>
        <source>90 min</source>
        <translation>90분</translation>
    </message>
    <message>
        <source>120 min</source>
        <translation>120분</translation>
    </message>
    <message>
        <source>Units off the table test</source>
        <translation>테이블 밖 유닛도 테스트</translation>
    </message>
    <message>
        <source>Other caps (0: none)</source>
        <translation>기타 상한(0: 없음)</translation>
    </message>
    <message numerus="yes">
        <source>Set out the terrain and %n objective marker(s).</source>
        <translation>
            <numerusform>지형과 오브젝트 마커 %n개를 놓으세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Attach leaders, and say which units start in reserve or in a transport.</source>
        <translation>리더를 합류시키고, 예비대나 수송수단에서 시작할 유닛을 선언하세요.</translation>
    </message>
    <message>
        <source>Deploy, then roll off for the first turn.</source>
        <translation>배치한 뒤 롤오프로 선공을 정하세요.</translation>
    </message>
    <message>
        <source>Choose Fixed or Tactical secondary missions.</source>
        <translation>보조 미션을 고정과 전술 중에서 고르세요.</translation>
    </message>
    <message>
        <source>%1 has no stratagem “%2”.</source>
        <translation>%1에게는 “%2” 스트라타젬이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not for this moment: %2.</source>
        <translation>%1은(는) 지금 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Fire Overwatch</source>
        <translation>오버워치 사격</translation>
    </message>
    <message>
        <source>end of enemy Movement; shoot within 24″, hitting on 6s</source>
        <translation>적 이동페이즈 끝: 24″ 이내 사격, 6에 명중</translation>
    </message>
    <message>
        <source>Explosives</source>
        <translation>폭발물</translation>
    </message>
    <message>
        <source>your Shooting, within 8″; 6 dice, each 4+ a mortal wound</source>
        <translation>내 사격페이즈, 8″ 이내: 주사위 6개, 4+마다 모탈 운드</translation>
    </message>
    <message>
        <source>Crushing Impact</source>
        <translation>분쇄 충격</translation>
    </message>
    <message>
        <source>after your charge; T dice, each 5+ a mortal wound up to 6, each 1 hurts you</source>
        <translation>내 돌격 후: 주사위 T개, 5+마다 모탈 운드(최대 6), 1마다 자신이 피해</translation>
    </message>
    <message>
        <source>Heroic Intervention</source>
        <translation>영웅적 개입</translation>
    </message>
    <message>
        <source>enemy Movement or Charge; shoot within 24″, hitting on 6s</source>
        <translation>적 이동·돌격페이즈: 24″ 이내 사격, 6에 명중</translation>
    </message>
    <message>
        <source>Grenade</source>
        <translation>수류탄</translation>
    </message>
    <message>
        <source>Go to Ground</source>
        <translation>엎드리기</translation>
    </message>
    <message>
        <source>enemy Shooting; Infantry get cover and a 6+ invulnerable save</source>
        <translation>적 사격페이즈: 보병이 엄폐와 6+ 인불 세이브 획득</translation>
    </message>
    <message>
        <source>Tank Shock</source>
        <translation>탱크 쇼크</translation>
    </message>
    <message>
        <source>after your charge; T dice, each 5+ a mortal wound up to 6</source>
        <translation>내 돌격 후: 주사위 T개, 5+마다 모탈 운드(최대 6)</translation>
    </message>
    <message>
        <source>after an enemy charge; charge that unit from within 6″</source>
        <translation>적 돌격 후: 6″ 안에서 그 유닛에 돌격</translation>
    </message>
    <message>
        <source>Command Re-roll</source>
        <translation>커맨드 리롤</translation>
    </message>
    <message>
        <source>re-roll one roll, but not Battle-shock</source>
        <translation>굴림 하나를 리롤(배틀쇼크 제외)</translation>
    </message>
    <message>
        <source>Insane Bravery</source>
        <translation>광적인 용기</translation>
    </message>
    <message>
        <source>your Command phase, once a battle; a Battle-shock test passes</source>
        <translation>내 명령페이즈, 전투당 1회: 배틀쇼크 테스트 통과</translation>
    </message>
    <message>
        <source>Rapid Ingress</source>
        <translation>신속 진입</translation>
    </message>
    <message>
        <source>end of enemy Movement; a reserve unit arrives</source>
        <translation>적 이동페이즈 끝: 예비대 유닛 하나 도착</translation>
    </message>
    <message>
        <source>Smokescreen</source>
        <translation>연막</translation>
    </message>
    <message>
        <source>Epic Challenge</source>
        <translation>장엄한 도전</translation>
    </message>
    <message>
        <source>Fight; a Character’s attacks gain Precision</source>
        <translation>백병전: 캐릭터의 공격에 저격 부여</translation>
    </message>
    <message>
        <source>Counter-offensive</source>
        <translation>반격</translation>
    </message>
    <message>
        <source>Fight, after an enemy has fought; your unit goes next</source>
        <translation>백병전, 적이 싸운 뒤: 내 유닛이 다음에 싸움</translation>
    </message>
    <message>
        <source>%1 has already used %2.</source>
        <translation>%1은(는) 이미 %2을(를) 사용했습니다.</translation>
    </message>
    <message>
        <source>%1 costs %2 CP, and %3 has %4.</source>
        <translation>%1에는 %2 CP가 필요한데 %3에게는 %4 CP뿐입니다.</translation>
    </message>
    <message>
        <source>No stratagem may target %1 while it is Battle-shocked.</source>
        <translation>%1은(는) 배틀쇼크 상태라 스트라타젬의 대상이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 has already had a stratagem this phase.</source>
        <translation>%1에는 이번 페이즈에 이미 스트라타젬을 썼습니다.</translation>
    </message>
    <message>
        <source>%1 is for a unit with the keyword %2.</source>
        <translation>%1은(는) %2 키워드가 있는 유닛에만 씁니다.</translation>
    </message>
    <message>
        <source>An engaged or Titanic unit cannot fire Overwatch.</source>
        <translation>근접전 중인 유닛이나 타이타닉 유닛은 오버워치를 할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 uses %2 on %3</source>
        <translation>%1이(가) %3에 %2을(를) 사용했습니다</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1이(가) %2을(를) 사용했습니다</translation>
    </message>
    <message>
        <source>any phase</source>
        <translation>모든 페이즈</translation>
    </message>
    <message>
        <source>A battle can hold at most 200 stratagems.</source>
        <translation>한 전투의 스트라타젬은 최대 200개입니다.</translation>
    </message>
    <message>
        <source>%1 adds the stratagem %2</source>
        <translation>%1이(가) %2 스트라타젬을 추가했습니다</translation>
    </message>
    <message>
        <source>A player gains at most 1 extra CP a round, and %1 has had it.</source>
        <translation>%1은(는) 이미 추가 CP를 받았습니다. 추가 CP는 라운드당 1까지입니다.</translation>
    </message>
    <message>
        <source>Extra CP</source>
        <translation>추가 CP</translation>
    </message>
    <message>
        <source>%1 gains an extra CP</source>
        <translation>%1이(가) 추가 CP를 얻었습니다</translation>
    </message>
    <message>
        <source>%1: CP</source>
        <translation>%1: CP</translation>
    </message>
    <message>
        <source>Spend or gain CP.</source>
        <translation>사용하거나 얻은 CP를 입력하세요.</translation>
    </message>
    <message>
        <source>%1, %2 CP</source>
        <translation>%1, %2 CP</translation>
    </message>
    <message>
        <source>at most 1 a round</source>
        <translation>라운드당 최대 1</translation>
    </message>
    <message>
        <source>Add your own</source>
        <translation>직접 추가</translation>
    </message>
    <message>
        <source>%1’s Command phase</source>
        <translation>%1의 명령페이즈</translation>
    </message>
    <message>
        <source>%1 never arrived, and counts as destroyed.</source>
        <translation>%1은(는) 끝내 도착하지 않아 격파된 것으로 봅니다.</translation>
    </message>
    <message>
        <source>%1 ends the phase “%2”</source>
        <translation>%1이(가) %2 페이즈를 마쳤습니다</translation>
    </message>
    <message>
        <source>Remove models from any unit that is out of coherency.</source>
        <translation>간격유지가 깨진 유닛에서 모델을 제거하세요.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>전투 종료</translation>
    </message>
    <message>
        <source>On to %1</source>
        <translation>다음: %1</translation>
    </message>
    <message>
        <source>scores %1 VP</source>
        <translation>%1점 획득</translation>
    </message>
    <message>
        <source>Fall Back through them</source>
        <translation>적을 통과해 퇴각</translation>
    </message>
    <message>
        <source>Desperate Escape</source>
        <translation>필사적 탈출</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 탑승</translation>
    </message>
    <message>
        <source>Below half</source>
        <translation>절반 미만</translation>
    </message>
    <message>
        <source>No statistics</source>
        <translation>능력치 없음</translation>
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
        <translation>대상을 누르세요.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>테이블에</translation>
    </message>
    <message>
        <source>Into reserve</source>
        <translation>예비대로</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>no more attacks</source>
        <translation>더 공격하지 않음</translation>
    </message>
    <message>
        <source>%1 CP</source>
        <translation>%1 CP</translation>
    </message>
    <message>
        <source>Regain a wound</source>
        <translation>운드 1 회복</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>제거: %1</translation>
    </message>
    <message>
        <source>%1 embarks</source>
        <translation>%1 승차</translation>
    </message>
    <message>
        <source>Charge made</source>
        <translation>돌격 성공</translation>
    </message>
    <message>
        <source>Charge failed</source>
        <translation>돌격 실패</translation>
    </message>
    <message>
        <source>Not engaged</source>
        <translation>근접전 아님</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>%1과(와)</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>판본</translation>
    </message>
    <message>
        <source>10th</source>
        <translation>10판</translation>
    </message>
    <message>
        <source>11th</source>
        <translation>11판</translation>
    </message>
    <message>
        <source>Launch wording</source>
        <translation>출시 당시 규칙</translation>
    </message>
    <message>
        <source>Damage order</source>
        <translation>데미지 적용 순서</translation>
    </message>
    <message>
        <source>Melta, halve, reduce</source>
        <translation>멜타, 절반, 감소</translation>
    </message>
    <message>
        <source>Halve, Melta, reduce</source>
        <translation>절반, 멜타, 감소</translation>
    </message>
    <message>
        <source>Melta, reduce, halve</source>
        <translation>멜타, 감소, 절반</translation>
    </message>
    <message>
        <source>Reduce Devastating</source>
        <translation>파괴 부상도 감소</translation>
    </message>
    <message>
        <source>Lone leader’s own T</source>
        <translation>홀로 남은 리더는 자기 T</translation>
    </message>
    <message>
        <source>Matched play</source>
        <translation>매치드 플레이</translation>
    </message>
    <message>
        <source>%1, %2th</source>
        <translation>%1, %2판</translation>
    </message>
    <message>
        <source>Warhammer 40,000</source>
        <translation>워해머 40,000</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>1만</translation>
    </message>
    <message>
        <source>All but criticals</source>
        <translation>크리티컬 외 전부</translation>
    </message>
    <message>
        <source>Half range</source>
        <translation>절반 사거리</translation>
    </message>
    <message>
        <source>Moved up to 3″</source>
        <translation>3″ 이하 이동</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>시야 밖</translation>
    </message>
    <message>
        <source>Spotter</source>
        <translation>관측수</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>명중굴림</translation>
    </message>
    <message>
        <source>To wound</source>
        <translation>운드굴림</translation>
    </message>
    <message>
        <source>Re-roll hits</source>
        <translation>명중 리롤</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Re-roll wounds</source>
        <translation>운드 리롤</translation>
    </message>
    <message>
        <source>Re-roll damage</source>
        <translation>데미지 리롤</translation>
    </message>
    <message>
        <source>Below average</source>
        <translation>평균 미만</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>크리티컬 히트</translation>
    </message>
    <message>
        <source>Critical wounds</source>
        <translation>크리티컬 운드</translation>
    </message>
    <message>
        <source>Extra ability</source>
        <translation>추가 능력</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>그 외</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>힘</translation>
    </message>
    <message>
        <source>Better AP</source>
        <translation>AP 강화</translation>
    </message>
    <message>
        <source>Damage reduced by</source>
        <translation>데미지 감소량</translation>
    </message>
    <message>
        <source>Halve damage</source>
        <translation>데미지 절반</translation>
    </message>
    <message>
        <source>No Lethal Hits</source>
        <translation>Lethal Hits 안 씀</translation>
    </message>
    <message>
        <source>No Precision</source>
        <translation>저격 안 씀</translation>
    </message>
    <message>
        <source>%1 has no %2 in its list. Fill it in under Armies.</source>
        <translation>리스트에 %1의 %2 값이 없습니다. 아미 화면에서 입력하세요.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>세이브</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>강인함</translation>
    </message>
    <message>
        <source>%1 has no model left.</source>
        <translation>%1에는 남은 모델이 없습니다.</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>예외 허용</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>조정</translation>
    </message>
    <message>
        <source>Void: it does not count.</source>
        <translation>무효: 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>Override. %1</source>
        <translation>예외 허용. %1</translation>
    </message>
    <message>
        <source>re-roll</source>
        <translation>리롤</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>이후 %1</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>근접</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>프로필</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>보유 수</translation>
    </message>
    <message>
        <source>BS/WS</source>
        <translation>BS/WS</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>능력</translation>
    </message>
    <message>
        <source>Mode of</source>
        <translation>원래 무기</translation>
    </message>
    <message>
        <source>Each carries</source>
        <translation>모델별 장비</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Against mortal wounds</source>
        <translation>모탈 운드 대상</translation>
    </message>
    <message>
        <source>When</source>
        <translation>시점</translation>
    </message>
    <message>
        <source>Leads %1</source>
        <translation>%1 지휘</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>포인트</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>유닛 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1포인트</translation>
    </message>
    <message>
        <source>A profile lacks T or W, so the unit cannot be attacked yet.</source>
        <translation>T나 W가 없는 프로필이 있어 아직 이 유닛을 공격할 수 없습니다.</translation>
    </message>
    <message>
        <source>Void: %1</source>
        <translation>무효: %1</translation>
    </message>
    <message>
        <source>%1 (override).</source>
        <translation>%1 (예외 허용).</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Random first order</source>
        <translation>시작 순서 랜덤</translation>
    </message>
    <message>
        <source>Tap your tokens to move, or a segment to build.</source>
        <translation>이동하려면 자기 토큰을, 건설하려면 구역을 누르세요.</translation>
    </message>
    <message>
        <source>%1 has no weapon in use for this attack.</source>
        <translation>%1에는 이 공격에 쓸 무기가 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s) lost, against %1 expected: luckier than %2 of rolls.</source>
        <translation>
            <numerusform>잃은 운드 %n(기댓값 %1). 전체 굴림의 %2보다 운이 좋았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 slain · %2 wounds · %3 to destroy</source>
        <translation>처치 %1 · 운드 %2 · 격파 확률 %3</translation>
    </message>
    <message>
        <source>%1 attacks → %2 hits → %3 wounds → %4 failed saves → %5 damage</source>
        <translation>공격 %1 → 명중 %2 → 운드 %3 → 세이브 실패 %4 → 데미지 %5</translation>
    </message>
    <message>
        <source>More targets</source>
        <translation>대상 더 보기</translation>
    </message>
    <message>
        <source>No list: phases and score only</source>
        <translation>리스트 없음: 페이즈와 점수만</translation>
    </message>
    <message>
        <source>Share a stored play with phones, and print the address to join.</source>
        <translation>저장된 플레이를 휴대폰과 공유하고 참여 주소를 출력합니다.</translation>
    </message>
    <message>
        <source>--listen needs an IP address and a port, such as 127.0.0.1:8080, not “%1”.</source>
        <translation>--listen에는 “%1”이(가) 아니라 127.0.0.1:8080 같은 IP 주소와 포트가 필요합니다.</translation>
    </message>
    <message>
        <source>It is not a Tableside backup.</source>
        <translation>Tableside 백업이 아닙니다.</translation>
    </message>
    <message>
        <source>That is the database in use. Choose another name.</source>
        <translation>사용 중인 데이터베이스입니다. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>The backup is damaged. Nothing was restored.</source>
        <translation>백업이 손상되었습니다. 아무것도 복원하지 않았습니다.</translation>
    </message>
    <message>
        <source>There is a player called “%1” already. Merge the two instead.</source>
        <translation>이름이 “%1”인 플레이어가 이미 있습니다. 같은 사람이면 합치기를 사용하세요.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>서로 다른 두 플레이어를 고르세요.</translation>
    </message>
    <message>
        <source>They have played against each other, so they cannot be merged.</source>
        <translation>서로 대결한 적이 있어 합칠 수 없습니다.</translation>
    </message>
    <message>
        <source>Tableside cannot listen on %1: %2</source>
        <translation>%1에서 연결을 받을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>That seat is taken. The host can free it.</source>
        <translation>이미 사용 중인 자리입니다. 호스트가 자리를 비울 수 있습니다.</translation>
    </message>
    <message>
        <source>That is not for this seat to answer.</source>
        <translation>다른 플레이어가 입력할 내용입니다.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>누구신가요?</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>관전하기</translation>
    </message>
    <message>
        <source>Change seat</source>
        <translation>자리 변경</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Roll for us</source>
        <translation>자동 굴림</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>다시 연결하는 중…</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1 차례</translation>
    </message>
    <message>
        <source>The statistics cannot be read: %1</source>
        <translation>통계를 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>It is not valid JSON: line %1 has a comment or a code fence. Take that out.</source>
        <translation>올바른 JSON이 아닙니다. %1행에 주석이나 코드 펜스가 있으니 지우세요.</translation>
    </message>
    <message>
        <source>It is not valid JSON: a comma comes just before the bracket at line %1.</source>
        <translation>올바른 JSON이 아닙니다. %1행의 괄호 바로 앞에 쉼표가 있습니다.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 objects, lists or elements.</source>
        <translation>객체, 목록 또는 요소가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>메모리가 부족하여 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Line %1 has curly quotes, and XML needs straight ones (&quot;).</source>
        <translation>%1행에 둥근 따옴표가 있습니다. XML에는 곧은 따옴표(&quot;)를 써야 합니다.</translation>
    </message>
    <message>
        <source>Its field names have been changed to another letter case. Export the list again.</source>
        <translation>필드 이름의 대소문자가 바뀌어 있습니다. 리스트를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Another player has that score too.</source>
        <translation>다른 플레이어와 동점입니다.</translation>
    </message>
    <message>
        <source>The defender may roll one die again.</source>
        <translation>방어자는 주사위 하나를 리롤할 수 있습니다.</translation>
    </message>
    <message>
        <source>No re-roll is due, so that die does not count.</source>
        <translation>리롤할 상황이 아니므로 그 주사위는 무효입니다.</translation>
    </message>
    <message>
        <source>Marauding: +%1 at scoring.</source>
        <translation>약탈로 승점 계산 때 %1점을 더 받습니다.</translation>
    </message>
    <message>
        <source>%1 invades %2 in %3</source>
        <translation>%1이(가) %3에서 %2을(를) 침공했습니다</translation>
    </message>
    <message>
        <source>An empire with a capital is no marauder.</source>
        <translation>수도가 있는 제국은 약탈자가 아닙니다.</translation>
    </message>
    <message>
        <source>Structures reduced</source>
        <translation>붕괴시킨 건축물</translation>
    </message>
    <message>
        <source>Armies in all</source>
        <translation>총 군대 수</translation>
    </message>
    <message>
        <source>Takes the land</source>
        <translation>점령 확률</translation>
    </message>
    <message>
        <source>(mean cost; tokens go first)</source>
        <translation>(평균 소모, 토큰 먼저)</translation>
    </message>
    <message>
        <source>(mean cost in armies)</source>
        <translation>(평균 소모 군대)</translation>
    </message>
    <message>
        <source>The roll is lost, and nothing is left to lay siege with.</source>
        <translation>전투에서 졌고, 공성에 쓸 말이 없습니다.</translation>
    </message>
    <message>
        <source>The roll is lost, and the siege track is full.</source>
        <translation>전투에서 졌고, 공성트랙이 가득 찼습니다.</translation>
    </message>
    <message>
        <source>Other defence is for whatever else your rulebook or a card gives, such as at a strait.</source>
        <translation>기타 방어에는 해협 등 규칙서나 카드가 주는 그 밖의 보너스를 입력하세요.</translation>
    </message>
    <message>
        <source>Enter the siege track once, and the odds of a siege show here too.</source>
        <translation>공성트랙을 한 번 입력하면 공성 확률도 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>the number or the name of a region</source>
        <translation>지역의 번호나 이름</translation>
    </message>
    <message>
        <source>With no region, the grid’s armies stay as they are.</source>
        <translation>지역을 정하지 않으면 군대 표는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Another region</source>
        <translation>다른 지역</translation>
    </message>
    <message>
        <source>A card needs a name, and a box holds at most %1 of a kind.</source>
        <translation>카드에는 이름이 필요하며, 종류마다 %1장까지 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>A monument for every resource</source>
        <translation>자원마다 기념물 1개</translation>
    </message>
    <message>
        <source>No card named %1 is known.</source>
        <translation>이름이 %1인 카드는 없습니다.</translation>
    </message>
    <message>
        <source>The card of %1 is forgotten</source>
        <translation>%1 카드를 삭제했습니다</translation>
    </message>
    <message>
        <source>Tap the bonus of each space on your catapult, in order.</source>
        <translation>투석기 각 칸의 보너스를 순서대로 누르세요.</translation>
    </message>
    <message>
        <source>Forget this card</source>
        <translation>이 카드 삭제</translation>
    </message>
    <message>
        <source>Resources per monument</source>
        <translation>기념물당 자원</translation>
    </message>
    <message>
        <source>An event’s card</source>
        <translation>사건카드</translation>
    </message>
    <message>
        <source>Known from the box: the region tokens of %1 of %2 epochs, and %3 of %4 empires.</source>
        <translation>저장된 구성물 값: 시대 %2개 중 %1개의 지역 토큰, 제국 %4개 중 %3개.</translation>
    </message>
    <message>
        <source>First place this epoch’s region tokens. The Board tab has their remembered values.</source>
        <translation>먼저 이번 시대의 지역 토큰을 놓으세요. 저장된 값은 보드 탭에 있습니다.</translation>
    </message>
    <message>
        <source>No region has a token yet. Undo, or tap a region on the Board tab to give it one.</source>
        <translation>아직 토큰이 놓인 지역이 없습니다. 실행 취소하거나, 보드 탭에서 지역을 눌러 토큰을 놓으세요.</translation>
    </message>
    <message>
        <source>A known empire</source>
        <translation>저장된 제국</translation>
    </message>
    <message>
        <source>A tap on the name is enough. Fill in the card first, and it is remembered; 0 means not known.</source>
        <translation>이름만 눌러도 됩니다. 카드 값을 먼저 입력하면 저장됩니다. 0은 모른다는 뜻입니다.</translation>
    </message>
    <message>
        <source>Empire %1 of %2 in the call.</source>
        <translation>호명 순서: 제국 %2개 중 %1번째.</translation>
    </message>
    <message>
        <source>A kingdom is being played already.</source>
        <translation>이미 왕국을 진행하고 있습니다.</translation>
    </message>
    <message>
        <source>A player has at most one kingdom in an epoch.</source>
        <translation>왕국은 플레이어마다 한 시대에 하나까지입니다.</translation>
    </message>
    <message>
        <source>Not rolled yet</source>
        <translation>굴리기 전</translation>
    </message>
    <message>
        <source>No two players may share a score, but two start on %1.</source>
        <translation>두 명이 %1점에서 시작합니다. 동점으로 시작할 수는 없습니다.</translation>
    </message>
    <message>
        <source>If everyone has played, start in the next epoch.</source>
        <translation>모두 차례를 마쳤다면 다음 시대에서 시작하세요.</translation>
    </message>
    <message>
        <source>No region has a token in this epoch, so none scores.</source>
        <translation>이번 시대에는 토큰이 놓인 지역이 없어 지역 승점이 없습니다.</translation>
    </message>
    <message>
        <source>The empire has not been played yet.</source>
        <translation>아직 제국을 플레이하지 않았습니다.</translation>
    </message>
    <message>
        <source>The monuments have not been built yet.</source>
        <translation>아직 기념물을 건설하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 was taken.</source>
        <translation>%1점에는 이미 다른 플레이어가 있었습니다.</translation>
    </message>
    <message>
        <source>Take the catapult, and put the armies on the card.</source>
        <translation>투석기를 가져오고 카드 위에 군대를 놓으세요.</translation>
    </message>
    <message>
        <source>The supply is %1 short: take a siege token for each.</source>
        <translation>공급처에 군대가 %1개 부족합니다. 그만큼 공성토큰을 가져가세요.</translation>
    </message>
    <message>
        <source>Take a siege token for each that you lack.</source>
        <translation>군대가 부족하면 그만큼 공성토큰을 가져가세요.</translation>
    </message>
    <message numerus="yes">
        <source>The card has only %n army(s).</source>
        <translation>
            <numerusform>카드의 군대는 %n개뿐입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n siege token(s) for a short supply</source>
        <translation>
            <numerusform>%1이(가) 군대가 모자라 공성토큰 %n개를 받았습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Short supply</source>
        <translation>군대 부족</translation>
    </message>
    <message>
        <source>How many of the card’s armies does your supply lack?</source>
        <translation>공급처의 군대가 카드보다 몇 개 부족한가요?</translation>
    </message>
    <message>
        <source>A player has %1 armies. Each that is lacking becomes a siege token.</source>
        <translation>플레이어의 군대는 %1개입니다. 부족한 만큼 공성토큰으로 받습니다.</translation>
    </message>
    <message>
        <source>Capitals and cities</source>
        <translation>수도와 도시</translation>
    </message>
    <message>
        <source>Forts</source>
        <translation>요새</translation>
    </message>
    <message>
        <source>%1: that makes %2, and the box has %3.</source>
        <translation>%1이(가) 모두 %2개가 되는데 구성물은 %3개뿐입니다.</translation>
    </message>
    <message>
        <source>Lay out the %1 capitals (cities on the reverse), %2 monuments, %3 forts and %4 siege tokens.</source>
        <translation>수도(뒷면은 도시) %1개, 기념물 %2개, 요새 %3개, 공성토큰 %4개를 꺼내 두세요.</translation>
    </message>
    <message>
        <source>Region %1 has that name already.</source>
        <translation>지역 %1에서 이미 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>Take the regions in any order. A name keeps them apart in later epochs and plays.</source>
        <translation>지역 순서는 상관없습니다. 이름을 붙이면 이후 시대와 플레이에서 구분하기 쉽습니다.</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>이전과 같음</translation>
    </message>
    <message>
        <source>%1 settles the start land in %2</source>
        <translation>%1이(가) %2의 시작 땅에 건국했습니다</translation>
    </message>
    <message>
        <source>Add a capital.</source>
        <translation>수도를 놓으세요.</translation>
    </message>
    <message>
        <source>Add a city.</source>
        <translation>도시를 놓으세요.</translation>
    </message>
    <message>
        <source>Place any fleets and caravans.</source>
        <translation>함대와 카라반이 있으면 놓으세요.</translation>
    </message>
    <message>
        <source>Place a fleet or caravan in: %1.</source>
        <translation>함대나 카라반을 놓을 곳: %1.</translation>
    </message>
    <message>
        <source>%1 replaces a retired army</source>
        <translation>%1이(가) 퇴역 군대를 교체했습니다</translation>
    </message>
    <message>
        <source>The active armies hold at most %1 of the lands, not %2.</source>
        <translation>활동 군대가 차지한 땅은 최대 %1개이므로 %2개일 수 없습니다.</translation>
    </message>
    <message>
        <source>In this play a kingdom builds no monuments.</source>
        <translation>이 플레이에서 왕국은 기념물을 건설하지 않습니다.</translation>
    </message>
    <message>
        <source>All %1 monuments are on the board.</source>
        <translation>기념물 %1개가 모두 보드에 있습니다.</translation>
    </message>
    <message>
        <source>Capitals first, then cities, then resources.</source>
        <translation>수도, 도시, 자원 순입니다.</translation>
    </message>
    <message>
        <source>The card shows what it starts with. Without a capital it is a marauder, and scores for the structures that it reduces.</source>
        <translation>시작 건축물은 카드에 나와 있습니다. 수도가 없으면 약탈자이며, 건축물을 붕괴시켜 승점을 얻습니다.</translation>
    </message>
    <message>
        <source>No army is left on the card.</source>
        <translation>카드에 남은 군대가 없습니다.</translation>
    </message>
    <message>
        <source>My own land</source>
        <translation>내 땅</translation>
    </message>
    <message>
        <source>replace a retired army</source>
        <translation>퇴역 군대 교체</translation>
    </message>
    <message>
        <source>Empty, in %1</source>
        <translation>%1의 빈 땅</translation>
    </message>
    <message>
        <source>The land had</source>
        <translation>있던 건축물</translation>
    </message>
    <message>
        <source>It had a monument</source>
        <translation>기념물 있었음</translation>
    </message>
    <message>
        <source>Free sites, if too few</source>
        <translation>빈 부지(부족할 때)</translation>
    </message>
    <message>
        <source>%1 holds no deposit without a port.</source>
        <translation>%1에게는 항구를 지을 빈 매장지가 없습니다.</translation>
    </message>
    <message>
        <source>Enriching is done at the Alpha Core.</source>
        <translation>농축은 알파 코어에서 합니다.</translation>
    </message>
    <message>
        <source>Move and claim</source>
        <translation>이동·점령</translation>
    </message>
    <message>
        <source>1 action, +1 hex</source>
        <translation>행동 1회, 헥스 +1</translation>
    </message>
    <message>
        <source>Take a hex</source>
        <translation>헥스 빼앗기</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1에게서</translation>
    </message>
    <message>
        <source>Who gains or loses a hex?</source>
        <translation>누가 헥스를 얻거나 잃나요?</translation>
    </message>
    <message>
        <source>Counting takes no action.</source>
        <translation>개수 조정에는 행동이 들지 않습니다.</translation>
    </message>
    <message>
        <source>Pass for the round</source>
        <translation>이번 라운드 패스</translation>
    </message>
    <message>
        <source>Whoever holds the Alpha Core may use the wormhole, though not to attack.</source>
        <translation>알파 코어를 차지한 플레이어는 웜홀을 쓸 수 있지만 공격에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>With no token and no base, you may build a base on any free hex.</source>
        <translation>토큰도 기지도 없으면 아무 빈 헥스에나 기지를 지을 수 있습니다.</translation>
    </message>
    <message>
        <source>rate from your box</source>
        <translation>구성물에 적힌 비율</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>정거장</translation>
    </message>
    <message>
        <source>A segment</source>
        <translation>구역</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Which two hexes does the wormhole join?</source>
        <translation>웜홀은 어느 두 헥스를 잇나요?</translation>
    </message>
    <message>
        <source>A rival can reach your port on %1. Guard it first.</source>
        <translation>상대가 %1의 내 항구를 노릴 수 있습니다. 먼저 방어하세요.</translation>
    </message>
    <message>
        <source>The stack on %1 threatens %2 of your segments. Bring reserves before it attacks.</source>
        <translation>%1의 토큰 더미가 내 구역 %2개를 위협합니다. 공격받기 전에 증원하세요.</translation>
    </message>
    <message>
        <source>Mi-TO adds 1 on %1. Going round may cost less.</source>
        <translation>Mi-TO는 %1에서 +1을 받습니다. 우회하는 편이 나을 수 있습니다.</translation>
    </message>
    <message>
        <source>Attack %1 with several tokens, and the spare ones follow up for free.</source>
        <translation>토큰 여러 개로 %1 구역을 공격하면 여분 토큰으로 행동 소모 없이 후속 공격을 할 수 있습니다.</translation>
    </message>
    <message>
        <source>In the first universes, actions are best spent on moving.</source>
        <translation>초반 우주에서는 행동을 이동에 쓰는 것이 가장 좋습니다.</translation>
    </message>
    <message>
        <source>Weigh each move against what the action could build.</source>
        <translation>이동하기 전에 그 행동으로 건설하는 편이 낫지 않은지 따져 보세요.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>힌트: %1</translation>
    </message>
    <message>
        <source>A new base goes on a free hex.</source>
        <translation>새 기지는 빈 헥스에 놓습니다.</translation>
    </message>
    <message>
        <source>%1: type the price from your box.</source>
        <translation>구성물에 적힌 %1 가격을 입력하세요.</translation>
    </message>
    <message>
        <source>It shows at the setup of that universe.</source>
        <translation>그 우주를 준비할 때 표시됩니다.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>뽑음</translation>
    </message>
    <message>
        <source>The deck has no such card left.</source>
        <translation>덱에 그런 카드가 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>A card costs an action. What is it?</source>
        <translation>카드를 뽑으면 행동 1회를 씁니다. 무엇이 나왔나요?</translation>
    </message>
    <message>
        <source>%1 has no Nuclear Port.</source>
        <translation>%1에게는 핵 항구가 없습니다.</translation>
    </message>
    <message>
        <source>A token has a strength of 1 to 6, so that side has %1 to %2.</source>
        <translation>토큰의 전투력은 1~6이므로 그쪽의 합은 %1~%2입니다.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 대 %2</translation>
    </message>
    <message>
        <source>A follow-up attacks a rival’s segment.</source>
        <translation>후속 공격은 상대의 구역에만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 follows up on %2</source>
        <translation>%1이(가) %2에 후속 공격을 했습니다</translation>
    </message>
    <message>
        <source>undefended</source>
        <translation>무방비</translation>
    </message>
    <message>
        <source>a sure win</source>
        <translation>승리 확정</translation>
    </message>
    <message>
        <source>a sure loss</source>
        <translation>패배 확정</translation>
    </message>
    <message>
        <source>%1–%2 against %3–%4</source>
        <translation>%1–%2 대 %3–%4</translation>
    </message>
    <message>
        <source>Strength: %1.</source>
        <translation>전투력: %1.</translation>
    </message>
    <message>
        <source>Base +%1</source>
        <translation>기지 +%1</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>건물</translation>
    </message>
    <message>
        <source>Your tokens</source>
        <translation>내 토큰</translation>
    </message>
    <message>
        <source>%1 adds %2.</source>
        <translation>%1이(가) +%2 보너스를 받습니다.</translation>
    </message>
    <message>
        <source>Combat with %1 for %2.</source>
        <translation>%2을(를) 두고 %1과(와) 전투합니다.</translation>
    </message>
    <message>
        <source>One die each, before any bonus. More tokens add nothing.</source>
        <translation>주사위를 하나씩 굴려 보너스를 더하기 전의 눈을 입력하세요. 토큰이 많아도 보너스는 없습니다.</translation>
    </message>
    <message>
        <source>%1 wins a tie.</source>
        <translation>동점이면 %1의 승리입니다.</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>상대: %1</translation>
    </message>
    <message>
        <source>Bonuses only carry over</source>
        <translation>보너스는 이월만 됨</translation>
    </message>
    <message>
        <source>The last Paradox X only carries over</source>
        <translation>마지막 Paradox X는 이월만 됨</translation>
    </message>
    <message>
        <source>The table names %1 the winner.</source>
        <translation>합의로 정한 승자는 %1입니다.</translation>
    </message>
    <message>
        <source>That was the last universe.</source>
        <translation>마지막 우주였습니다.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>승자</translation>
    </message>
    <message>
        <source>By the score</source>
        <translation>점수대로</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Most Nn, then most Paradox X, then most territories.</source>
        <translation>Nn, Paradox X, 영토 순으로 많은 쪽이 이깁니다.</translation>
    </message>
    <message>
        <source>Hexes gained</source>
        <translation>얻은 헥스</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>거절</translation>
    </message>
    <message>
        <source>A combat’s result</source>
        <translation>전투 결과</translation>
    </message>
    <message>
        <source>%1 has reached the book’s goal of %2 Nn.</source>
        <translation>%1이(가) 규칙서의 목표인 %2 Nn에 도달했습니다.</translation>
    </message>
    <message>
        <source>%1 has the Nn and stations for the book’s Mega-Structure, which also needs sectors D, E and F.</source>
        <translation>%1이(가) 규칙서의 Mega-Structure에 필요한 Nn과 정거장을 갖췄습니다. 섹터 D, E, F도 필요합니다.</translation>
    </message>
    <message>
        <source>If you play to that, name the winner under Adjust ▸ Ending.</source>
        <translation>이 조건으로 플레이한다면 조정 ▸ 종료에서 승자를 정하세요.</translation>
    </message>
    <message>
        <source>The book’s goal here is %1 Nn. Tableside says when it is reached.</source>
        <translation>이 우주의 규칙서상 목표는 %1 Nn입니다. 도달하면 Tableside가 알려 줍니다.</translation>
    </message>
    <message>
        <source>The territories form sectors A–F, which the table keeps track of. In the book, the Mega-Structure wins at level 5: %1 Nn, %2 stations and sectors D, E and F.</source>
        <translation>영토는 섹터 A–F를 이루며, 섹터는 테이블에서 직접 관리합니다. 규칙서에서는 Mega-Structure가 5레벨이면 승리합니다. %1 Nn, 정거장 %2개, 섹터 D, E, F가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 does not have that many hexes.</source>
        <translation>%1의 헥스가 그만큼 되지 않습니다.</translation>
    </message>
    <message>
        <source>Income is paid, and %1 plays first</source>
        <translation>수익을 지급했고 %1이(가) 선이 되었습니다</translation>
    </message>
    <message>
        <source>It was %1’s.</source>
        <translation>%1의 소유였습니다.</translation>
    </message>
    <message>
        <source>Who gains or loses Nn, and how much?</source>
        <translation>누가 Nn을 얼마나 얻거나 잃나요?</translation>
    </message>
    <message>
        <source>That is through the wormhole.</source>
        <translation>웜홀을 통한 이동입니다.</translation>
    </message>
    <message>
        <source>That claims %1 on the way.</source>
        <translation>가는 길에 %1 구역을 차지합니다.</translation>
    </message>
    <message>
        <source>It is no territory, so it brings no income.</source>
        <translation>영토가 아니므로 수익이 없습니다.</translation>
    </message>
    <message>
        <source>Draw the wormhole’s two ends, and enter them under Wormhole.</source>
        <translation>웜홀의 양 끝을 뽑아 웜홀 항목에 입력하세요.</translation>
    </message>
    <message>
        <source>By the shortest route</source>
        <translation>최단 경로로</translation>
    </message>
    <message>
        <source>7 + 1 on the small board</source>
        <translation>소형 보드는 7 + 1</translation>
    </message>
    <message>
        <source>Claims and artifacts too</source>
        <translation>영토와 유물도</translation>
    </message>
    <message>
        <source>A beaten attacker loses</source>
        <translation>공격 패배 시 손실</translation>
    </message>
    <message>
        <source>One token</source>
        <translation>토큰 1개</translation>
    </message>
    <message>
        <source>The Core is</source>
        <translation>코어 취급</translation>
    </message>
    <message>
        <source>No territory</source>
        <translation>영토 아님</translation>
    </message>
    <message>
        <source>A territory</source>
        <translation>영토</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>가격</translation>
    </message>
    <message>
        <source>blue, +1 in combat</source>
        <translation>파랑, 전투 +1</translation>
    </message>
    <message>
        <source>pink, diplomacy</source>
        <translation>분홍, 외교</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>This universe has movement, combat, follow-ups, income, tribute and artifacts.</source>
        <translation>이 우주에는 이동, 전투, 후속 공격, 수익, 공물, 유물이 있습니다.</translation>
    </message>
    <message>
        <source>This universe adds Nuclear Ports.</source>
        <translation>이 우주에는 핵 항구가 추가됩니다.</translation>
    </message>
    <message>
        <source>Carried over: %1.</source>
        <translation>이월: %1.</translation>
    </message>
    <message>
        <source>Your table’s readings. %1.</source>
        <translation>이번 플레이의 규칙 해석입니다. %1.</translation>
    </message>
    <message>
        <source>Nobody shares a border.</source>
        <translation>국경을 맞댄 플레이어가 없습니다.</translation>
    </message>
    <message>
        <source>You entered %1’s territory. What tribute do you pay?</source>
        <translation>%1의 영토에 들어갔습니다. 공물을 얼마나 낼까요?</translation>
    </message>
    <message>
        <source>Withhold it</source>
        <translation>공물 거부</translation>
    </message>
    <message>
        <source>%1 has had this round’s turn.</source>
        <translation>%1은(는) 이번 라운드의 차례를 이미 마쳤습니다.</translation>
    </message>
    <message>
        <source>%1 draws no card</source>
        <translation>%1이(가) 카드를 뽑지 않았습니다</translation>
    </message>
    <message>
        <source>%1 does not follow up</source>
        <translation>%1이(가) 후속 공격을 하지 않았습니다</translation>
    </message>
    <message>
        <source>%1 withholds tribute</source>
        <translation>%1이(가) 공물을 거부했습니다</translation>
    </message>
    <message>
        <source>That is not on offer.</source>
        <translation>지금은 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>engine %1 → %2, upkeep %3</source>
        <translation>엔진 %1 → %2, 경비 %3</translation>
    </message>
    <message>
        <source>Tap up to %1 tiles. The dearest costs half.</source>
        <translation>타일을 %1개까지 누르세요. 가장 비싼 타일은 반값입니다.</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>모든 타일</translation>
    </message>
    <message>
        <source>What does your track cost, with the dearest tile at half price?</source>
        <translation>가장 비싼 타일을 반값으로 하면 선로 비용은 얼마인가요?</translation>
    </message>
    <message>
        <source>%1: which cube is in place %2, from the top?</source>
        <translation>%1 열의 위에서 %2번째 칸에는 어떤 큐브가 있나요?</translation>
    </message>
    <message>
        <source>%1 produces cube %2 of %3: choose an empty place, then the colour.</source>
        <translation>%1의 큐브 생산 %2/%3: 빈칸을 고른 뒤 색을 고르세요.</translation>
    </message>
    <message>
        <source>Production is over</source>
        <translation>생산 완료</translation>
    </message>
    <message>
        <source>The box has only %1 cubes of this colour: %2.</source>
        <translation>구성물에 %2 큐브는 %1개뿐입니다.</translation>
    </message>
    <message>
        <source>%1, place %2: %3</source>
        <translation>%1 열 %2번째 칸: %3</translation>
    </message>
    <message>
        <source>Name at least one player.</source>
        <translation>플레이어를 한 명 이상 지정하세요.</translation>
    </message>
    <message>
        <source>bankrupt without +%1 income</source>
        <translation>수익 +%1 없으면 파산</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>동점</translation>
    </message>
    <message>
        <source>Score, cash and track are level. Who wins the die roll?</source>
        <translation>승점, 돈, 선로가 모두 같습니다. 주사위를 굴려 누가 이겼나요?</translation>
    </message>
    <message>
        <source>city %1</source>
        <translation>%1번 도시</translation>
    </message>
    <message>
        <source>%1 gets %2</source>
        <translation>%1에 %2 추가</translation>
    </message>
    <message>
        <source>nothing arrives</source>
        <translation>추가 없음</translation>
    </message>
    <message>
        <source>Without the dice, take the cubes that moved off the Goods tab yourself.</source>
        <translation>주사위를 입력하지 않았으므로 옮긴 큐브는 상품 탭에서 직접 빼세요.</translation>
    </message>
    <message>
        <source>the Goods tab will be out of date</source>
        <translation>상품 탭에 반영되지 않음</translation>
    </message>
    <message>
        <source>No auction. Before shares, each in turn may pay $5 to go first.</source>
        <translation>경매가 없습니다. 주식 발행 전에 차례대로 $5를 내고 선을 잡을 수 있습니다.</translation>
    </message>
    <message>
        <source>Joining the coasts gives +4 income, or +2 each to two players.</source>
        <translation>동서를 연결하면 수익 +4, 두 명이면 각각 +2를 받습니다.</translation>
    </message>
    <message>
        <source>Engineer halves the dearest tile, and gives no fourth.</source>
        <translation>철도 기술자는 타일을 하나 더 놓는 대신 가장 비싼 타일을 반값에 놓습니다.</translation>
    </message>
    <message>
        <source>One link between two cities costs $2, and counts as a tile.</source>
        <translation>두 도시를 바로 잇는 노선 하나는 $2이며 타일 하나로 칩니다.</translation>
    </message>
    <message>
        <source>The first tile on a town gives its builder +1 income.</source>
        <translation>마을에 첫 타일을 놓은 사람은 수익 +1을 받습니다.</translation>
    </message>
    <message>
        <source>Production draws one cube, for any town.</source>
        <translation>생산은 큐브 1개를 뽑아 원하는 마을에 놓습니다.</translation>
    </message>
    <message>
        <source>%1 needs a cost.</source>
        <translation>%1의 비용을 입력하세요.</translation>
    </message>
    <message>
        <source>Each terrain needs a name of its own.</source>
        <translation>지형마다 서로 다른 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>Each band of income reduction needs an income of its own, and a loss.</source>
        <translation>수익 감소 구간마다 서로 다른 기준 수익과 감소량이 필요합니다.</translation>
    </message>
    <message>
        <source>Give the starting cash.</source>
        <translation>시작 자금을 입력하세요.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드 수</translation>
    </message>
    <message>
        <source>Leave a count of players empty if the map is not for it.</source>
        <translation>맵이 지원하지 않는 인원수는 비워 두세요.</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1인</translation>
    </message>
    <message>
        <source>Income reduction</source>
        <translation>수익 감소</translation>
    </message>
    <message>
        <source>From income</source>
        <translation>기준 수익</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>감소량</translation>
    </message>
    <message>
        <source>Doubled in rounds</source>
        <translation>두 배인 라운드</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>수치</translation>
    </message>
    <message>
        <source>The cost of a simple tile</source>
        <translation>단일 타일 비용</translation>
    </message>
    <message>
        <source>Leave a terrain empty if the map does not have it.</source>
        <translation>맵에 없는 지형은 비워 두세요.</translation>
    </message>
    <message>
        <source>Other terrains</source>
        <translation>기타 지형</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>비용</translation>
    </message>
    <message>
        <source>A map needs at least one for each player.</source>
        <translation>맵에는 행동이 플레이어 수 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>Delivery bonuses</source>
        <translation>수송 보너스</translation>
    </message>
    <message>
        <source>Each becomes a button when goods are moved. Clear a name to remove its bonus.</source>
        <translation>상품을 수송할 때 각각 버튼으로 나옵니다. 이름을 지우면 그 보너스가 제거됩니다.</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>받는 사람</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>보너스</translation>
    </message>
    <message>
        <source>The mover</source>
        <translation>수송한 사람</translation>
    </message>
    <message>
        <source>The owner of a link used</source>
        <translation>사용한 노선의 소유자</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>보너스</translation>
    </message>
    <message>
        <source>Cities, by their die</source>
        <translation>주사위 눈별 도시</translation>
    </message>
    <message>
        <source>Setup checklist</source>
        <translation>준비 체크리스트</translation>
    </message>
    <message>
        <source>These follow the steps that every map has.</source>
        <translation>모든 맵의 공통 단계 뒤에 표시됩니다.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>A rule that nobody is sure of. It is shown as a play starts.</source>
        <translation>확실하지 않은 규칙입니다. 플레이를 시작할 때 표시됩니다.</translation>
    </message>
    <message>
        <source>Until round</source>
        <translation>마지막 라운드</translation>
    </message>
    <message>
        <source>Until round: %1</source>
        <translation>마지막 라운드: %1</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>알림</translation>
    </message>
    <message>
        <source>The tiles that you built make about %1. Count them on the board.</source>
        <translation>건설한 타일로 보면 약 %1개입니다. 보드에서 직접 세세요.</translation>
    </message>
    <message>
        <source>With fewer than two players left, the game ends at once and track is not counted.</source>
        <translation>남은 플레이어가 두 명 미만이면 게임이 바로 끝나며 선로는 세지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in a tie for the win.</source>
        <translation>%1은(는) 공동 1위가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 wins the die roll</source>
        <translation>%1이(가) 주사위를 굴려 이겼습니다</translation>
    </message>
    <message>
        <source>Die roll for a tie</source>
        <translation>동점 주사위 굴림</translation>
    </message>
    <message>
        <source>%1 is bankrupt.</source>
        <translation>%1이(가) 파산했습니다.</translation>
    </message>
    <message>
        <source>Take their markers off unfinished links. Their other links pay nobody.</source>
        <translation>그 플레이어의 마커를 미완성 노선에서 치우세요. 나머지 노선의 수익은 아무도 받지 않습니다.</translation>
    </message>
    <message>
        <source>The game ends at once.</source>
        <translation>게임이 바로 끝납니다.</translation>
    </message>
    <message>
        <source>Bankrupt: %1</source>
        <translation>파산: %1</translation>
    </message>
    <message>
        <source>%1 is for %2 players, not %3.</source>
        <translation>%1 맵은 %3인용이 아니라 %2인용입니다.</translation>
    </message>
    <message>
        <source>%1 is for %2 to %3 players, not %4.</source>
        <translation>%1 맵은 %4인용이 아니라 %2~%3인용입니다.</translation>
    </message>
    <message>
        <source>A second link between the coasts pays again</source>
        <translation>두 번째 동서 연결에도 보너스 지급</translation>
    </message>
    <message>
        <source>Transcontinental bonus: %1.</source>
        <translation>대륙 횡단 보너스: %1.</translation>
    </message>
    <message>
        <source>The coasts are joined</source>
        <translation>동서 연결 완료</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>소유자</translation>
    </message>
    <message>
        <source>Coasts joined</source>
        <translation>동서 연결</translation>
    </message>
    <message>
        <source>Whose links join a printed west city to a printed east city?</source>
        <translation>인쇄된 서부 도시와 동부 도시를 잇는 노선은 누구의 것인가요?</translation>
    </message>
    <message>
        <source>One owner gains 4 income, and two gain 2 each. With more, whoever laid the last tile picks two.</source>
        <translation>소유자가 한 명이면 수익 4, 두 명이면 2씩 얻습니다. 더 많으면 마지막 타일을 놓은 사람이 두 명을 고릅니다.</translation>
    </message>
    <message>
        <source>Whether a second, separate link between the coasts pays again is open. In this play it does.</source>
        <translation>동서를 따로 한 번 더 연결해도 보너스를 주는지는 확실하지 않습니다. 이 플레이에서는 줍니다.</translation>
    </message>
    <message>
        <source>Whether a second, separate link between the coasts pays again is open. In this play it does not.</source>
        <translation>동서를 따로 한 번 더 연결해도 보너스를 주는지는 확실하지 않습니다. 이 플레이에서는 주지 않습니다.</translation>
    </message>
    <message>
        <source>%1 has already placed a new city this round.</source>
        <translation>%1은(는) 이번 라운드에 이미 신도시를 놓았습니다.</translation>
    </message>
    <message>
        <source>%1 places no new city</source>
        <translation>%1이(가) 신도시를 놓지 않았습니다</translation>
    </message>
    <message>
        <source>%1 places new city %2 (%3)</source>
        <translation>%1이(가) 신도시 %2을(를) 놓았습니다 (%3)</translation>
    </message>
    <message>
        <source>Which new city do you place?</source>
        <translation>어떤 신도시를 놓을까요?</translation>
    </message>
    <message>
        <source>It takes the place of a town and its tile. It is free, and is not one of your tiles.</source>
        <translation>마을과 그 타일을 대체합니다. 무료이며 타일 수에 포함되지 않습니다.</translation>
    </message>
    <message>
        <source>go on to the track</source>
        <translation>선로 건설로 진행</translation>
    </message>
    <message>
        <source>Place a new city</source>
        <translation>신도시 배치</translation>
    </message>
    <message>
        <source>Halved</source>
        <translation>절반</translation>
    </message>
    <message>
        <source>Reduced by %1</source>
        <translation>%1 감소</translation>
    </message>
    <message>
        <source>%1 with no save</source>
        <translation>%1개 세이브 불가</translation>
    </message>
    <message>
        <source>Wounds left on the model: %1</source>
        <translation>모델의 남은 운드: %1</translation>
    </message>
    <message>
        <source>Attacks still to come: %1</source>
        <translation>남은 공격: %1</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>스텔스</translation>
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
        <translation>멜타</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>Torrent cannot fire at an unseen target</source>
        <translation>방사 무기는 시야 밖의 대상을 쏠 수 없음</translation>
    </message>
    <message>
        <source>%1 × A %2</source>
        <translation>%1 × A %2</translation>
    </message>
    <message>
        <source>Rapid Fire</source>
        <translation>속사</translation>
    </message>
    <message>
        <source>Blast into %1 models</source>
        <translation>폭발: 대상 모델 %1개</translation>
    </message>
    <message>
        <source>Cleave into %1 models</source>
        <translation>Cleave: 대상 모델 %1개</translation>
    </message>
    <message>
        <source>Twin-linked: re-roll</source>
        <translation>쌍열: 리롤</translation>
    </message>
    <message>
        <source>Cover does not help 3+ or better against AP 0</source>
        <translation>세이브가 3+이거나 더 좋으면 AP 0에 엄폐 효과 없음</translation>
    </message>
    <message>
        <source>%1 critical</source>
        <translation>크리티컬 %1개</translation>
    </message>
    <message>
        <source>Attacks: %1</source>
        <translation>공격횟수: %1</translation>
    </message>
    <message>
        <source>Extra hits: %1</source>
        <translation>추가 명중: %1</translation>
    </message>
    <message>
        <source>Damage rolled: %1</source>
        <translation>굴린 데미지: %1</translation>
    </message>
    <message>
        <source>Added damage: %1</source>
        <translation>추가 데미지: %1</translation>
    </message>
    <message>
        <source>Mortal wounds: %1</source>
        <translation>모탈 운드: %1</translation>
    </message>
    <message>
        <source>Tableside adds the +%1</source>
        <translation>+%1 보정은 자동으로 더해집니다</translation>
    </message>
    <message>
        <source>What is the D3?</source>
        <translation>D3 결과는 얼마인가요?</translation>
    </message>
    <message>
        <source>What does the die show?</source>
        <translation>주사위 눈은 얼마인가요?</translation>
    </message>
    <message>
        <source>%1 of %2 hit</source>
        <translation>%2개 중 %1개 명중</translation>
    </message>
    <message numerus="yes">
        <source>Attacker: choose for %n critical hit(s).</source>
        <translation>
            <numerusform>공격자는 크리티컬 히트 %n개를 어떻게 처리할지 고르세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lethal Hits wounds at once, but only a die that is rolled can be Devastating</source>
        <translation>Lethal Hits는 바로 운드가 되지만, 파괴 부상은 굴린 주사위에서만 나옵니다</translation>
    </message>
    <message>
        <source>How many wound at once?</source>
        <translation>몇 개를 바로 운드로 처리할까요?</translation>
    </message>
    <message>
        <source>%1 of %2 wound at once</source>
        <translation>%2개 중 %1개 바로 운드</translation>
    </message>
    <message>
        <source>%1 of %2 wound</source>
        <translation>%2개 중 %1개 운드</translation>
    </message>
    <message>
        <source>%1 of %2 saves fail</source>
        <translation>세이브 %2개 중 %1개 실패</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 눈 %1개</translation>
    </message>
    <message>
        <source>Saves: %1</source>
        <translation>세이브: %1</translation>
    </message>
    <message>
        <source>%1 of %2 Feel No Pain fail</source>
        <translation>필노페인 %2개 중 %1개 실패</translation>
    </message>
    <message>
        <source>%1 of %2 tests fail</source>
        <translation>테스트 %2개 중 %1개 실패</translation>
    </message>
    <message>
        <source>Lose another model instead</source>
        <translation>다른 모델을 대신 제거</translation>
    </message>
    <message>
        <source>Its line in the unit</source>
        <translation>유닛 내 줄 번호</translation>
    </message>
    <message>
        <source>Dealt by</source>
        <translation>입힌 유닛</translation>
    </message>
    <message>
        <source>On the attacker</source>
        <translation>입힌 쪽의 피해</translation>
    </message>
    <message>
        <source>A stratagem’s unit</source>
        <translation>스트라타젬 대상 유닛</translation>
    </message>
    <message>
        <source>Detach a leader</source>
        <translation>리더 분리</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Remove this stratagem</source>
        <translation>추가 대신 삭제</translation>
    </message>
    <message>
        <source>Hazardous is next</source>
        <translation>다음: 불안정한 무기</translation>
    </message>
    <message>
        <source>Precision wounds on the leader</source>
        <translation>리더가 받은 저격 운드</translation>
    </message>
    <message>
        <source>Wounds on the next model</source>
        <translation>다음 모델이 받은 운드</translation>
    </message>
    <message>
        <source>%1 has had its charge.</source>
        <translation>%1은(는) 이미 돌격을 시도했습니다.</translation>
    </message>
    <message>
        <source>%1 cannot charge after that disembarkation.</source>
        <translation>%1은(는) 이 방식으로 하차한 뒤에는 돌격할 수 없습니다.</translation>
    </message>
    <message>
        <source>A charge’s target must be within 12″, not %1″.</source>
        <translation>돌격 대상은 12″ 안에 있어야 하는데 %1″ 떨어져 있습니다.</translation>
    </message>
    <message>
        <source>%1 is engaged.</source>
        <translation>%1은(는) 근접전 중입니다.</translation>
    </message>
    <message>
        <source>%1 has no Battle-shock test to take.</source>
        <translation>%1은(는) 배틀쇼크 테스트 대상이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 has Advanced, Fallen Back or shot.</source>
        <translation>%1은(는) 이미 진격, 퇴각 또는 사격했습니다.</translation>
    </message>
    <message>
        <source>%1 has not made a charge.</source>
        <translation>%1은(는) 돌격하지 않았습니다.</translation>
    </message>
    <message>
        <source>Of Vehicles, only a Walker can intervene.</source>
        <translation>탈것 중에서는 워커만 개입할 수 있습니다.</translation>
    </message>
    <message>
        <source>No enemy has charged.</source>
        <translation>적 유닛이 돌격하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 is not engaged, or has fought.</source>
        <translation>%1은(는) 근접전 중이 아니거나 이미 싸웠습니다.</translation>
    </message>
    <message>
        <source>%1 is not engaged with a unit that has a leader.</source>
        <translation>%1은(는) 리더가 있는 유닛과 근접전 중이 아닙니다.</translation>
    </message>
    <message>
        <source>No enemy has fought yet.</source>
        <translation>아직 적 유닛이 싸우지 않았습니다.</translation>
    </message>
    <message>
        <source>start of enemy Shooting; a Smoke unit gets cover</source>
        <translation>적 사격페이즈 시작: 연막 유닛이 엄폐 획득</translation>
    </message>
    <message>
        <source>enemy Shooting; a Smoke unit gets cover and Stealth</source>
        <translation>적 사격페이즈: 연막 유닛이 엄폐와 스텔스 획득</translation>
    </message>
    <message>
        <source>end of enemy Charge; charge a charger within 12″</source>
        <translation>적 돌격페이즈 끝: 12″ 안의 돌격한 유닛에 돌격</translation>
    </message>
    <message>
        <source>any unit within 6″, with the roll capped at 6</source>
        <translation>6″ 안의 아무 유닛, 굴림은 최대 6</translation>
    </message>
    <message>
        <source>New Orders</source>
        <translation>새로운 명령</translation>
    </message>
    <message>
        <source>end of your Command phase; swap a Tactical card</source>
        <translation>내 명령페이즈 끝: 전술 카드 한 장 교체</translation>
    </message>
    <message>
        <source>Leaders join and leave before the battle.</source>
        <translation>리더의 합류와 분리는 전투 전에 합니다.</translation>
    </message>
    <message>
        <source>Reserves may be worth %1 points, and these are worth %2.</source>
        <translation>예비대는 %1포인트까지인데 지금은 %2포인트입니다.</translation>
    </message>
    <message>
        <source>Reserves without Deep Strike may be worth %1 points, and these are worth %2.</source>
        <translation>딥스트라이크가 없는 예비대는 %1포인트까지인데 지금은 %2포인트입니다.</translation>
    </message>
    <message>
        <source>%1 has no leader.</source>
        <translation>%1에는 리더가 없습니다.</translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <translation>%1이(가) %2에서 분리되었습니다</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n mortal wound(s). Roll Feel No Pain %2+: how many failed?</source>
        <translation>
            <numerusform>%1이(가) 모탈 운드를 %n 받습니다. 필노페인 %2+ 굴림에서 몇 개가 실패했나요?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous for %1: roll %n dice. Each is safe on %2. How many failed?</source>
        <translation>
            <numerusform>%1의 불안정한 무기: 주사위 %n개를 굴리세요. 각각 %2에 안전합니다. 몇 개가 실패했나요?</numerusform>
        </translation>
    </message>
    <message>
        <source>It is Battle-shocked and cannot charge. Remove any model with no room within 6″.</source>
        <translation>배틀쇼크 상태가 되며 돌격할 수 없습니다. 6″ 안에 자리가 없는 모델은 제거하세요.</translation>
    </message>
    <message>
        <source>To lose another model instead, tap the unit afterwards, then More.</source>
        <translation>다른 모델을 대신 제거하려면 나중에 유닛을 누르고 더보기를 누르세요.</translation>
    </message>
    <message>
        <source>Its bearers have attacked this phase.</source>
        <translation>장비한 모델이 이번 페이즈에 이미 공격했습니다.</translation>
    </message>
    <message>
        <source>%1 fights next.</source>
        <translation>다음에 싸울 유닛은 %1입니다.</translation>
    </message>
    <message>
        <source>This model cannot take the place of one that %1 has just lost.</source>
        <translation>%1이(가) 방금 잃은 모델은 이 모델로 대신할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 loses another model instead: %2</source>
        <translation>%1이(가) %2을(를) 대신 잃었습니다</translation>
    </message>
    <message>
        <source>%1 has made no attack with known odds.</source>
        <translation>%1은(는) 확률을 계산할 수 있는 공격을 하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1: wounds dealt %2, expected %3. Luckier than %4 of battles.</source>
        <translation>%1이(가) 입힌 운드는 %2(기댓값 %3)입니다. 전체 전투의 %4보다 운이 좋았습니다.</translation>
    </message>
    <message>
        <source>That stratagem deals at most %1 mortal wounds.</source>
        <translation>그 스트라타젬이 입히는 모탈 운드는 최대 %1입니다.</translation>
    </message>
    <message>
        <source>%1 deals no mortal wound</source>
        <translation>%1이(가) 모탈 운드를 입히지 못했습니다</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n mortal wound(s)</source>
        <translation>
            <numerusform>%1이(가) 모탈 운드를 %n 받았습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>%1D6</source>
        <translation>%1D6</translation>
    </message>
    <message>
        <source>a die for each point of Toughness</source>
        <translation>강인함만큼의 주사위</translation>
    </message>
    <message>
        <source>%1: roll %2. Each %3+ is a mortal wound.</source>
        <translation>%1: %2을(를) 굴리세요. %3+마다 모탈 운드 1을 입힙니다.</translation>
    </message>
    <message>
        <source>No wounds</source>
        <translation>운드 없음</translation>
    </message>
    <message>
        <source>1s rolled</source>
        <translation>1이 나온 수</translation>
    </message>
    <message>
        <source>No room to disembark</source>
        <translation>하차할 자리 없음</translation>
    </message>
    <message>
        <source>With no room within 3″, %1 stays inside.</source>
        <translation>%1은(는) 3″ 안에 자리가 없어 하차하지 않습니다.</translation>
    </message>
    <message>
        <source>%1; every model risks Desperate Escape</source>
        <translation>%1, 모든 모델이 필사적 탈출 테스트</translation>
    </message>
    <message>
        <source>within 6″ of an edge, over %1″ from enemies, not in their zone</source>
        <translation>가장자리 6″ 이내, 적과 %1″ 초과, 적 배치 구역 밖</translation>
    </message>
    <message>
        <source>within 6″; hazard rolls, shocked, no charge</source>
        <translation>6″ 이내, 위험 굴림, 배틀쇼크, 돌격 불가</translation>
    </message>
    <message>
        <source>The higher sum of OC holds a marker. Tap a unit on the board, then ⚑, to count its models.</source>
        <translation>OC 합이 높은 쪽이 마커를 점령합니다. 모델 수를 입력하려면 보드에서 유닛을 누르고 ⚑ 버튼을 누르세요.</translation>
    </message>
    <message>
        <source>OC %1:%2</source>
        <translation>OC %1:%2</translation>
    </message>
    <message>
        <source>%1 drops the stratagem %2</source>
        <translation>%1이(가) %2 스트라타젬을 삭제했습니다</translation>
    </message>
    <message>
        <source>Round %1 has not begun.</source>
        <translation>%1라운드는 아직 시작되지 않았습니다.</translation>
    </message>
    <message>
        <source>Enter any primary points under Score, and draw any Tactical cards.</source>
        <translation>주 미션 승점이 있으면 점수에 입력하고, 필요하면 전술 카드를 뽑으세요.</translation>
    </message>
    <message>
        <source>Draw any Tactical cards.</source>
        <translation>필요하면 전술 카드를 뽑으세요.</translation>
    </message>
    <message>
        <source>Before the battle ends, enter the last missions and painted armies under Score.</source>
        <translation>전투를 끝내기 전에 마지막 미션과 도색 승점을 점수에 입력하세요.</translation>
    </message>
    <message>
        <source>Before the turn ends, enter any missions under Score.</source>
        <translation>턴을 끝내기 전에 달성한 미션을 점수에 입력하세요.</translation>
    </message>
    <message>
        <source>Primary + secondary</source>
        <translation>주 미션 + 보조 미션</translation>
    </message>
    <message>
        <source>Points limit</source>
        <translation>포인트 한도</translation>
    </message>
    <message>
        <source>The larger army</source>
        <translation>큰 아미 기준</translation>
    </message>
    <message>
        <source>To track your own units, add their list under Armies before you start.</source>
        <translation>내 유닛을 기록하려면 시작하기 전에 아미 화면에서 리스트를 추가하세요.</translation>
    </message>
    <message>
        <source>%1 is for a unit of your own.</source>
        <translation>%1은(는) 자기 유닛에만 씁니다.</translation>
    </message>
    <message>
        <source>No stratagem is waiting for a unit.</source>
        <translation>유닛 지정을 기다리는 스트라타젬이 없습니다.</translation>
    </message>
    <message>
        <source>No unit is marked for %1</source>
        <translation>%1의 대상 유닛을 지정하지 않았습니다</translation>
    </message>
    <message>
        <source>Each stratagem once a phase. Those shown can be used now; Adjust has the rest.</source>
        <translation>각 스트라타젬은 페이즈마다 한 번 씁니다. 표시된 것은 지금 쓸 수 있고, 나머지는 조정에 있습니다.</translation>
    </message>
    <message>
        <source>%1: for which unit?</source>
        <translation>%1을(를) 어느 유닛에 쓸까요?</translation>
    </message>
    <message>
        <source>skips the rolls</source>
        <translation>굴림 건너뜀</translation>
    </message>
    <message>
        <source>yet to fight: %1</source>
        <translation>아직 싸우지 않음: %1</translation>
    </message>
    <message>
        <source>reserves are lost</source>
        <translation>예비대를 잃음</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>분리</translation>
    </message>
    <message>
        <source>Lose instead: %1</source>
        <translation>대신 제거: %1</translation>
    </message>
    <message>
        <source>Mortal wounds…</source>
        <translation>모탈 운드…</translation>
    </message>
    <message>
        <source>Wound: %1</source>
        <translation>운드: %1</translation>
    </message>
    <message>
        <source>Models on marker %1…</source>
        <translation>마커 %1의 모델…</translation>
    </message>
    <message>
        <source>Models in range</source>
        <translation>범위 안 모델</translation>
    </message>
    <message>
        <source>End Battle-shock</source>
        <translation>배틀쇼크 해제</translation>
    </message>
    <message>
        <source>Fail a Battle-shock test</source>
        <translation>배틀쇼크 테스트 실패</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>근접</translation>
    </message>
    <message>
        <source>Leader on %1 W</source>
        <translation>리더 %1 W 남음</translation>
    </message>
    <message>
        <source>One on %1 W</source>
        <translation>모델 하나 %1 W 남음</translation>
    </message>
    <message>
        <source>Tap a transport for it to ride in.</source>
        <translation>탑승할 수송수단을 누르세요.</translation>
    </message>
    <message>
        <source>A Lone Operative can be shot only from within 12″.</source>
        <translation>론 오퍼레이티브는 12″ 안에서만 쏠 수 있습니다.</translation>
    </message>
    <message>
        <source>%1: %2 invulnerable</source>
        <translation>%1: 인불 세이브 %2</translation>
    </message>
    <message>
        <source>%1: FNP %2</source>
        <translation>%1: 필노페인 %2</translation>
    </message>
    <message>
        <source>%1: FNP %2 on mortals</source>
        <translation>%1: 모탈 운드에 필노페인 %2</translation>
    </message>
    <message>
        <source>%1 has no weapon statistics in its list. Fill them in under Armies.</source>
        <translation>리스트에 %1의 무기 능력치가 없습니다. 아미 화면에서 입력하세요.</translation>
    </message>
    <message>
        <source>%1 has no melee weapon.</source>
        <translation>%1에는 근접 무기가 없습니다.</translation>
    </message>
    <message>
        <source>%1 Type it in under Armies.</source>
        <translation>%1 아미 화면에서 입력하세요.</translation>
    </message>
    <message>
        <source>Tap to give its Strength, %1</source>
        <translation>눌러서 힘(%1) 입력</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>무시됨: %1</translation>
    </message>
    <message>
        <source>re-roll 1s</source>
        <translation>1 리롤</translation>
    </message>
    <message>
        <source>crit %1</source>
        <translation>크리티컬 %1</translation>
    </message>
    <message>
        <source>FNP %1</source>
        <translation>FNP %1</translation>
    </message>
    <message>
        <source>reduced</source>
        <translation>감소됨</translation>
    </message>
    <message>
        <source>A tap on a cell adds 1.</source>
        <translation>칸을 누르면 1씩 늘어납니다.</translation>
    </message>
    <message>
        <source>Tap your column, or that of the rival in the land.</source>
        <translation>자기 열이나 그 땅에 있는 상대의 열을 누르세요.</translation>
    </message>
    <message>
        <source>Tap its segment.</source>
        <translation>해당 구역을 누르세요.</translation>
    </message>
    <message>
        <source>Tap a segment once for a deposit, twice for an artifact.</source>
        <translation>구역을 한 번 누르면 매장지, 두 번 누르면 유물입니다.</translation>
    </message>
    <message>
        <source>Answer on the Turn tab.</source>
        <translation>차례 탭에서 입력하세요.</translation>
    </message>
    <message>
        <source>Your strength against theirs:</source>
        <translation>내 전투력 대 상대 전투력:</translation>
    </message>
    <message>
        <source>Chances of 1, 2… segments:</source>
        <translation>구역 1, 2…개를 차지할 확률:</translation>
    </message>
    <message>
        <source>Chance to win:</source>
        <translation>승리 확률:</translation>
    </message>
    <message>
        <source>Tokens in hand: %1. Tap %2 for more, or where to go. The discs show the cost in actions.</source>
        <translation>토큰 %1개를 골랐습니다. 더 고르려면 %2 구역을, 이동하려면 목적지를 누르세요. 원 안의 숫자는 필요한 행동 수입니다.</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>표시된 대로</translation>
    </message>
    <message>
        <source>on map</source>
        <translation>맵에 있음</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>Hazardous is tested after the unit’s last attack.</source>
        <translation>불안정한 무기 테스트는 유닛의 마지막 공격 뒤에 합니다.</translation>
    </message>
    <message>
        <source>Hazardous: all safe.</source>
        <translation>불안정한 무기: 모두 안전합니다.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>경고가 %n개 더 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>크기가 한도인 %1 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>The play’s export could not be imported again</source>
        <translation>이 플레이를 내보내면 다시 가져올 수 없게 됩니다</translation>
    </message>
    <message>
        <source>The field “%1” means nothing there, and is ignored.</source>
        <translation>“%1” 필드는 해당 위치에서 쓰이지 않아 무시합니다.</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>지정 안 함</translation>
    </message>
    <message>
        <source>Give the dice of both sides, or the result.</source>
        <translation>양쪽의 주사위나 결과를 입력하세요.</translation>
    </message>
    <message>
        <source>A wormhole joins two different hexes.</source>
        <translation>웜홀은 서로 다른 두 헥스를 잇습니다.</translation>
    </message>
    <message>
        <source>By way of</source>
        <translation>경유지</translation>
    </message>
    <message>
        <source>Wounds lost by each group</source>
        <translation>그룹별로 잃은 운드</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>The losses must have a number for each group of the target.</source>
        <translation>손실에는 대상의 그룹마다 숫자가 하나씩 있어야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 of the target has only %n wound(s) to lose.</source>
        <translation>
            <numerusform>대상의 %1번 그룹에는 운드가 %n만 남아 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap in inches</source>
        <translation>간격(인치)</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>유닛</translation>
    </message>
    <message>
        <source>A stratagem needs a name.</source>
        <translation>스트라타젬 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>More than %1 rolls are owed, so the last are passed over.</source>
        <translation>밀린 굴림이 %1개를 넘어 나머지는 건너뜁니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %n dice, so %2 cannot fail.</source>
        <translation>
            <numerusform>%1은(는) 주사위를 %n개 굴리므로 %2개가 실패할 수는 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A reminder needs some words.</source>
        <translation>알림 내용을 입력하세요.</translation>
    </message>
    <message>
        <source>Minutes used</source>
        <translation>사용한 시간(분)</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>세력</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>미션</translation>
    </message>
    <message>
        <source>Other matched play</source>
        <translation>기타 매치드 플레이</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>적용됨</translation>
    </message>
    <message>
        <source>off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>unread</source>
        <translation>읽지 못함</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>조건 불충족</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>효과</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>공격 %1</translation>
    </message>
    <message>
        <source>Army and detachment rules</source>
        <translation>아미 및 디태치먼트 규칙</translation>
    </message>
    <message>
        <source>Last result: %1</source>
        <translation>마지막 결과: %1</translation>
    </message>
    <message>
        <source>No other order slays more.</source>
        <translation>지금 순서가 가장 많이 처치합니다.</translation>
    </message>
    <message>
        <source>The weapons are now in the order that slays most.</source>
        <translation>가장 많이 처치하는 순서로 무기를 정렬했습니다.</translation>
    </message>
    <message>
        <source>Tap a weapon to leave it out, its count to use fewer, or a number to see why.</source>
        <translation>무기를 누르면 제외되고, 개수를 누르면 줄어듭니다. 수치를 누르면 계산 근거가 나옵니다.</translation>
    </message>
    <message>
        <source>Roll %1 for the Strength of %2. What is the total?</source>
        <translation>%1을(를) 굴려 %2의 힘을 정하세요. 합은 얼마인가요?</translation>
    </message>
    <message>
        <source>%1 into %2.</source>
        <translation>%1 → %2.</translation>
    </message>
    <message>
        <source>The last roll, with any re-rolls: %1</source>
        <translation>마지막 굴림(리롤 포함): %1</translation>
    </message>
    <message>
        <source>one save</source>
        <translation>세이브 하나</translation>
    </message>
    <message>
        <source>one die of the last roll</source>
        <translation>직전 굴림의 주사위 하나</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Abilities read: %1. Not understood: %2.</source>
        <translation>읽은 능력: %1. 해석하지 못함: %2.</translation>
    </message>
    <message>
        <source>Abilities read: %1.</source>
        <translation>읽은 능력: %1.</translation>
    </message>
    <message>
        <source>Marks an enemy unit</source>
        <translation>적 유닛 지정</translation>
    </message>
    <message>
        <source>Once a battle</source>
        <translation>전투당 한 번</translation>
    </message>
    <message>
        <source>Asks: %1</source>
        <translation>확인: %1</translation>
    </message>
    <message>
        <source>The list does not give its text.</source>
        <translation>리스트에 규칙 문구가 없습니다.</translation>
    </message>
    <message>
        <source>Not understood.</source>
        <translation>해석하지 못했습니다.</translation>
    </message>
    <message>
        <source>The rest is not understood.</source>
        <translation>나머지는 해석하지 못했습니다.</translation>
    </message>
    <message>
        <source>A core rule, known by its name.</source>
        <translation>이름으로 인식하는 코어 규칙입니다.</translation>
    </message>
    <message>
        <source>It changes no attack.</source>
        <translation>공격에 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>The unit’s numbers already include it.</source>
        <translation>유닛의 수치에 이미 반영되어 있습니다.</translation>
    </message>
    <message>
        <source>Corrected by you.</source>
        <translation>직접 수정했습니다.</translation>
    </message>
    <message>
        <source>Re-roll none yet.</source>
        <translation>아직 리롤하지 마세요.</translation>
    </message>
    <message>
        <source>One failed die is re-rolled</source>
        <translation>실패한 주사위 하나를 리롤</translation>
    </message>
    <message>
        <source>Conversion, critical on %1</source>
        <translation>Conversion, %1에 크리티컬</translation>
    </message>
    <message>
        <source>A critical wound has AP %1: %2</source>
        <translation>크리티컬 운드는 AP %1: %2</translation>
    </message>
    <message>
        <source>The first roll below average is re-rolled</source>
        <translation>평균 미만인 첫 굴림을 리롤</translation>
    </message>
    <message>
        <source>Re-roll one failure.</source>
        <translation>실패 하나를 리롤하세요.</translation>
    </message>
    <message>
        <source>Re-roll one other failure.</source>
        <translation>다른 실패 하나를 리롤하세요.</translation>
    </message>
    <message>
        <source>Re-roll one failed die that has not been re-rolled.</source>
        <translation>아직 리롤하지 않은 실패한 주사위 하나를 리롤하세요.</translation>
    </message>
    <message>
        <source>Re-roll the %1 for that attack’s damage.</source>
        <translation>그 공격의 데미지 %1 굴림을 리롤하세요.</translation>
    </message>
    <message>
        <source>Damage re-rolled: %1</source>
        <translation>리롤한 데미지: %1</translation>
    </message>
    <message>
        <source>Each %1 has AP %2.</source>
        <translation>%1 눈은 AP %2입니다.</translation>
    </message>
    <message>
        <source>Each %1 adds %2 to its damage.</source>
        <translation>%1 눈은 데미지가 %2만큼 늘어납니다.</translation>
    </message>
    <message>
        <source>Save on %1.</source>
        <translation>%1에 세이브 성공입니다.</translation>
    </message>
    <message>
        <source>%1 of %2 re-rolled saves fail</source>
        <translation>리롤한 세이브 %2개 중 %1개 실패</translation>
    </message>
    <message>
        <source>Re-roll the lowest die.</source>
        <translation>가장 낮은 주사위를 리롤하세요.</translation>
    </message>
    <message>
        <source>Saves of 1 are re-rolled</source>
        <translation>1이 나온 세이브는 리롤</translation>
    </message>
    <message>
        <source>Failed saves are re-rolled</source>
        <translation>실패한 세이브는 리롤</translation>
    </message>
    <message>
        <source>%1: ignored</source>
        <translation>%1: 무시됨</translation>
    </message>
    <message>
        <source>%1 is once a battle, and has been used.</source>
        <translation>%1은(는) 전투당 한 번만 쓸 수 있으며 이미 사용했습니다.</translation>
    </message>
    <message>
        <source>Command Re-rolls, by player</source>
        <translation>커맨드 리롤을 쓴 플레이어</translation>
    </message>
    <message>
        <source>stratagem</source>
        <translation>스트라타젬</translation>
    </message>
    <message>
        <source>Engaged Monster or Vehicle</source>
        <translation>근접전 중인 괴수 또는 탈것</translation>
    </message>
    <message>
        <source>No unit or army here has the rule “%1”.</source>
        <translation>“%1” 규칙을 가진 유닛이나 아미가 없습니다.</translation>
    </message>
    <message>
        <source>The reading of %1 is corrected</source>
        <translation>%1의 해석을 수정했습니다</translation>
    </message>
    <message>
        <source>Correct a rule’s reading</source>
        <translation>규칙 해석 수정</translation>
    </message>
    <message>
        <source>%1: against which unit?</source>
        <translation>%1의 대상은 어느 유닛인가요?</translation>
    </message>
    <message>
        <source>%1: rules</source>
        <translation>%1: 규칙</translation>
    </message>
    <message>
        <source>Declare a rule once, and it counts in every attack until it ends.</source>
        <translation>규칙을 한 번 선언하면 끝날 때까지 모든 공격에 적용됩니다.</translation>
    </message>
    <message>
        <source>Those shown can be declared now. Adjust has the rest.</source>
        <translation>표시된 것은 지금 선언할 수 있습니다. 나머지는 조정에 있습니다.</translation>
    </message>
    <message>
        <source>End: %1</source>
        <translation>종료: %1</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>지정됨: %1</translation>
    </message>
    <message>
        <source>In force: %1.</source>
        <translation>적용 중: %1.</translation>
    </message>
    <message>
        <source>%1 is not declared at this point of the turn.</source>
        <translation>%1은(는) 지금 선언할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 declares %2 against %3</source>
        <translation>%1이(가) %3을(를) 상대로 %2을(를) 선언했습니다</translation>
    </message>
    <message>
        <source>%1 declares %2</source>
        <translation>%1이(가) %2을(를) 선언했습니다</translation>
    </message>
    <message>
        <source>%1 declares %2 for %3</source>
        <translation>%1이(가) %3에 %2을(를) 선언했습니다</translation>
    </message>
    <message>
        <source>%1 has no rule “%2” to declare.</source>
        <translation>%1에게는 선언할 “%2” 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>That unit does not have the rule.</source>
        <translation>그 유닛에는 이 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>A rule is declared for a unit of your own, and against one of the enemy’s.</source>
        <translation>규칙을 적용할 유닛은 아군, 상대 유닛은 적이어야 합니다.</translation>
    </message>
    <message>
        <source>%1 is not in force.</source>
        <translation>%1은(는) 적용 중이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 ends %2</source>
        <translation>%1이(가) %2을(를) 종료했습니다</translation>
    </message>
    <message>
        <source>At most %1 rules can be in force at once.</source>
        <translation>동시에 적용할 수 있는 규칙은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Declare a rule</source>
        <translation>규칙 선언</translation>
    </message>
    <message>
        <source>Whose rule</source>
        <translation>규칙을 가진 유닛</translation>
    </message>
    <message>
        <source>For the unit</source>
        <translation>적용할 유닛</translation>
    </message>
    <message>
        <source>Against the unit</source>
        <translation>상대 유닛</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>지속 기간</translation>
    </message>
    <message>
        <source>As the rule says</source>
        <translation>규칙대로</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>지금 종료</translation>
    </message>
    <message>
        <source>These rules take the Damage past the limit of %1.</source>
        <translation>이 규칙들을 적용하면 데미지가 한도인 %1을(를) 넘습니다.</translation>
    </message>
    <message>
        <source>Add to the Hit roll</source>
        <translation>명중굴림 증가</translation>
    </message>
    <message>
        <source>Add to the Wound roll</source>
        <translation>운드굴림 증가</translation>
    </message>
    <message>
        <source>Improve BS or WS</source>
        <translation>BS 또는 WS 향상</translation>
    </message>
    <message>
        <source>Add to Attacks</source>
        <translation>공격횟수 증가</translation>
    </message>
    <message>
        <source>%1 A</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>Add to Strength</source>
        <translation>힘 증가</translation>
    </message>
    <message>
        <source>%1 S</source>
        <translation>S %1</translation>
    </message>
    <message>
        <source>Improve AP</source>
        <translation>AP 향상</translation>
    </message>
    <message>
        <source>%1 AP</source>
        <translation>AP %1</translation>
    </message>
    <message>
        <source>Add to Damage</source>
        <translation>데미지 증가</translation>
    </message>
    <message>
        <source>%1 D</source>
        <translation>D %1</translation>
    </message>
    <message>
        <source>Add to Toughness</source>
        <translation>강인함 증가</translation>
    </message>
    <message>
        <source>%1 T</source>
        <translation>T %1</translation>
    </message>
    <message>
        <source>Improve the armour save</source>
        <translation>아머 세이브 향상</translation>
    </message>
    <message>
        <source>%1 to the save</source>
        <translation>세이브 %1</translation>
    </message>
    <message>
        <source>Add to Wounds</source>
        <translation>운드 증가</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>Add to OC</source>
        <translation>OC 증가</translation>
    </message>
    <message>
        <source>%1 OC</source>
        <translation>OC %1</translation>
    </message>
    <message>
        <source>Improve AP on a critical wound</source>
        <translation>크리티컬 운드 시 AP 향상</translation>
    </message>
    <message>
        <source>%1 AP on a critical wound</source>
        <translation>크리티컬 운드 시 AP %1</translation>
    </message>
    <message>
        <source>Add to Damage on a critical wound</source>
        <translation>크리티컬 운드 시 데미지 증가</translation>
    </message>
    <message>
        <source>%1 D on a critical wound</source>
        <translation>크리티컬 운드 시 D %1</translation>
    </message>
    <message>
        <source>Set BS or WS</source>
        <translation>BS 또는 WS 지정</translation>
    </message>
    <message>
        <source>Hits on %1+</source>
        <translation>%1+에 명중</translation>
    </message>
    <message>
        <source>Set Attacks</source>
        <translation>공격횟수 지정</translation>
    </message>
    <message>
        <source>A becomes %1</source>
        <translation>A를 %1(으)로 변경</translation>
    </message>
    <message>
        <source>Set Strength</source>
        <translation>힘 지정</translation>
    </message>
    <message>
        <source>S becomes %1</source>
        <translation>S를 %1(으)로 변경</translation>
    </message>
    <message>
        <source>Set AP</source>
        <translation>AP 지정</translation>
    </message>
    <message>
        <source>AP becomes %1</source>
        <translation>AP를 %1(으)로 변경</translation>
    </message>
    <message>
        <source>Set Damage</source>
        <translation>데미지 지정</translation>
    </message>
    <message>
        <source>D becomes %1</source>
        <translation>D를 %1(으)로 변경</translation>
    </message>
    <message>
        <source>Set Toughness</source>
        <translation>강인함 지정</translation>
    </message>
    <message>
        <source>T becomes %1</source>
        <translation>T를 %1(으)로 변경</translation>
    </message>
    <message>
        <source>Set the armour save</source>
        <translation>아머 세이브 지정</translation>
    </message>
    <message>
        <source>%1+ save</source>
        <translation>세이브 %1+</translation>
    </message>
    <message>
        <source>Set Wounds</source>
        <translation>운드 지정</translation>
    </message>
    <message>
        <source>W becomes %1</source>
        <translation>W를 %1(으)로 변경</translation>
    </message>
    <message>
        <source>Set OC</source>
        <translation>OC 지정</translation>
    </message>
    <message>
        <source>OC becomes %1</source>
        <translation>OC를 %1(으)로 변경</translation>
    </message>
    <message>
        <source>Critical hits on</source>
        <translation>크리티컬 히트 기준</translation>
    </message>
    <message>
        <source>Critical hits on %1+</source>
        <translation>%1+에 크리티컬 히트</translation>
    </message>
    <message>
        <source>Critical wounds on</source>
        <translation>크리티컬 운드 기준</translation>
    </message>
    <message>
        <source>Critical wounds on %1+</source>
        <translation>%1+에 크리티컬 운드</translation>
    </message>
    <message>
        <source>%1+ invulnerable</source>
        <translation>인불 세이브 %1+</translation>
    </message>
    <message>
        <source>Feel No Pain %1+</source>
        <translation>필노페인 %1+</translation>
    </message>
    <message>
        <source>Feel No Pain on mortal wounds</source>
        <translation>모탈 운드에 대한 필노페인</translation>
    </message>
    <message>
        <source>Feel No Pain %1+ on mortals</source>
        <translation>모탈 운드에 필노페인 %1+</translation>
    </message>
    <message>
        <source>Damage reduced by %1</source>
        <translation>데미지 %1 감소</translation>
    </message>
    <message>
        <source>Gain a weapon ability</source>
        <translation>무기 능력 획득</translation>
    </message>
    <message>
        <source>Re-roll 1s to hit</source>
        <translation>명중굴림 1 리롤</translation>
    </message>
    <message>
        <source>Re-roll 1s to wound</source>
        <translation>운드굴림 1 리롤</translation>
    </message>
    <message>
        <source>Re-roll 1s for damage</source>
        <translation>데미지굴림 1 리롤</translation>
    </message>
    <message>
        <source>Re-roll 1s to save</source>
        <translation>세이브굴림 1 리롤</translation>
    </message>
    <message>
        <source>Re-roll saves</source>
        <translation>세이브 리롤</translation>
    </message>
    <message>
        <source>Re-roll one hit</source>
        <translation>명중굴림 하나 리롤</translation>
    </message>
    <message>
        <source>Re-roll one wound</source>
        <translation>운드굴림 하나 리롤</translation>
    </message>
    <message>
        <source>Re-roll one damage roll</source>
        <translation>데미지굴림 하나 리롤</translation>
    </message>
    <message>
        <source>Ignore Hit modifiers</source>
        <translation>명중 보정 무시</translation>
    </message>
    <message>
        <source>Ignore BS and WS modifiers</source>
        <translation>BS 및 WS 보정 무시</translation>
    </message>
    <message>
        <source>Ignore Wound modifiers</source>
        <translation>운드 보정 무시</translation>
    </message>
    <message>
        <source>Halve OC</source>
        <translation>OC 절반</translation>
    </message>
    <message>
        <source>“%1” is not a weapon ability that Tableside knows.</source>
        <translation>“%1”은(는) 지원하지 않는 무기 능력입니다.</translation>
    </message>
    <message>
        <source>“%1” takes no words or dice.</source>
        <translation>“%1”에는 글자나 주사위를 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>“%1” needs a number other than 0.</source>
        <translation>“%1”에는 0이 아닌 숫자가 필요합니다.</translation>
    </message>
    <message>
        <source>“%1” needs a number from %2 to %3.</source>
        <translation>“%1”에는 %2부터 %3까지의 숫자가 필요합니다.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>Ability or dice</source>
        <translation>능력 또는 주사위</translation>
    </message>
    <message>
        <source>Not understood</source>
        <translation>해석하지 못함</translation>
    </message>
    <message>
        <source>When it attacks</source>
        <translation>공격할 때</translation>
    </message>
    <message>
        <source>When it is attacked</source>
        <translation>공격받을 때</translation>
    </message>
    <message>
        <source>On markers</source>
        <translation>마커에서</translation>
    </message>
    <message>
        <source>The whole unit</source>
        <translation>유닛 전체</translation>
    </message>
    <message>
        <source>The bearer only</source>
        <translation>보유 모델만</translation>
    </message>
    <message>
        <source>Friends in range</source>
        <translation>범위 내 아군</translation>
    </message>
    <message>
        <source>A chosen friend</source>
        <translation>선택한 아군</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>아미 전체</translation>
    </message>
    <message>
        <source>led</source>
        <translation>리더 합류 중</translation>
    </message>
    <message>
        <source>after a charge</source>
        <translation>돌격 후</translation>
    </message>
    <message>
        <source>stationary</source>
        <translation>정지상태</translation>
    </message>
    <message>
        <source>in half range</source>
        <translation>절반 사거리 이내</translation>
    </message>
    <message>
        <source>below strength</source>
        <translation>초기 전력 미만</translation>
    </message>
    <message>
        <source>below half</source>
        <translation>절반 미만</translation>
    </message>
    <message>
        <source>on a marker</source>
        <translation>마커 위</translation>
    </message>
    <message>
        <source>foe below strength</source>
        <translation>적이 초기 전력 미만</translation>
    </message>
    <message>
        <source>foe below half</source>
        <translation>적이 절반 미만</translation>
    </message>
    <message>
        <source>foe Battle-shocked</source>
        <translation>적이 배틀쇼크 상태</translation>
    </message>
    <message>
        <source>foe on a marker</source>
        <translation>적이 마커 위</translation>
    </message>
    <message>
        <source>S above T</source>
        <translation>S가 T보다 높음</translation>
    </message>
    <message>
        <source>S below T</source>
        <translation>S가 T보다 낮음</translation>
    </message>
    <message>
        <source>Damage 1</source>
        <translation>데미지 1</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>항상</translation>
    </message>
    <message>
        <source>One attack</source>
        <translation>공격 한 번</translation>
    </message>
    <message>
        <source>This phase</source>
        <translation>이번 페이즈</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>이번 턴</translation>
    </message>
    <message>
        <source>Until your next turn</source>
        <translation>내 다음 턴까지</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>이번 라운드</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>전투 내내</translation>
    </message>
    <message>
        <source>Either turn</source>
        <translation>어느 턴이든</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>내 턴</translation>
    </message>
    <message>
        <source>The opponent’s turn</source>
        <translation>상대 턴</translation>
    </message>
    <message>
        <source>ranged</source>
        <translation>사격</translation>
    </message>
    <message>
        <source>not if %1</source>
        <translation>제외: %1</translation>
    </message>
    <message>
        <source>not against %1</source>
        <translation>%1 상대 제외</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 제외</translation>
    </message>
    <message numerus="yes">
        <source>at %n wound(s) or fewer</source>
        <translation>
            <numerusform>남은 운드 %n 이하</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>적용 시점</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>적용 대상</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>필요 조건</translation>
    </message>
    <message>
        <source>Not if</source>
        <translation>제외 조건</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>이 상대에게만</translation>
    </message>
    <message>
        <source>Not against</source>
        <translation>제외할 상대</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>이 아군에게만</translation>
    </message>
    <message>
        <source>Not for</source>
        <translation>제외할 아군</translation>
    </message>
    <message>
        <source>Only these weapons</source>
        <translation>이 무기만</translation>
    </message>
    <message>
        <source>Not these weapons</source>
        <translation>제외할 무기</translation>
    </message>
    <message>
        <source>Wounds left, at most</source>
        <translation>남은 운드 상한</translation>
    </message>
    <message>
        <source>Ask the players whether</source>
        <translation>플레이어에게 확인할 조건</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>대신 적용</translation>
    </message>
    <message>
        <source>Declared in</source>
        <translation>선언 페이즈</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>효과</translation>
    </message>
    <message>
        <source>“all”, or a list of the ids of effects</source>
        <translation>“all” 또는 효과 ID의 목록</translation>
    </message>
    <message>
        <source>No effect has the id “%1”.</source>
        <translation>ID가 “%1”인 효과가 없습니다.</translation>
    </message>
    <message>
        <source>army rule</source>
        <translation>아미 규칙</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>직접 입력</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>장거리</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>켠 항목</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>제외한 항목</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>사격</translation>
    </message>
    <message>
        <source>it is in range</source>
        <translation>범위 안에 있음</translation>
    </message>
    <message>
        <source>it is in use</source>
        <translation>사용 중</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Correct an ability</source>
        <translation>능력 수정</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>효과 추가</translation>
    </message>
    <message>
        <source>A correction holds for every unit with the same text.</source>
        <translation>수정 내용은 문구가 같은 모든 유닛에 적용됩니다.</translation>
    </message>
    <message>
        <source>Understood only in part.</source>
        <translation>일부만 해석했습니다.</translation>
    </message>
    <message>
        <source>Back to the app’s reading</source>
        <translation>기본 해석으로 되돌리기</translation>
    </message>
    <message>
        <source>It changes no attack</source>
        <translation>공격에 영향 없음</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Tap or type the weapon ability.</source>
        <translation>무기 능력을 누르거나 입력하세요.</translation>
    </message>
    <message>
        <source>Adjust, or enter out of turn</source>
        <translation>조정 / 차례 외 입력</translation>
    </message>
    <message>
        <source>Edit entry %1: %2</source>
        <translation>항목 %1 편집: %2</translation>
    </message>
    <message>
        <source>Remove entry %1: %2</source>
        <translation>항목 %1 제거: %2</translation>
    </message>
    <message>
        <source>Insert before entry %1: %2</source>
        <translation>항목 %1 앞에 삽입: %2</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>설정: %1</translation>
    </message>
    <message>
        <source>Fill in the entry.</source>
        <translation>항목을 입력하세요.</translation>
    </message>
    <message>
        <source>No number changes.</source>
        <translation>바뀌는 숫자가 없습니다.</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Roll 1 die</source>
        <translation>주사위 1개</translation>
    </message>
    <message>
        <source>Roll %1 dice</source>
        <translation>주사위 %1개</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 공격</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>공격자</translation>
    </message>
    <message>
        <source>keeps the higher</source>
        <translation>높은 눈 사용</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 방어</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>방어자</translation>
    </message>
    <message>
        <source>may re-roll one</source>
        <translation>1개 리롤 가능</translation>
    </message>
    <message>
        <source>rolls one</source>
        <translation>1개 굴림</translation>
    </message>
    <message>
        <source>adds a die</source>
        <translation>주사위 1개 추가</translation>
    </message>
    <message>
        <source>The land</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Battle in %1</source>
        <translation>%1 전투</translation>
    </message>
    <message>
        <source>The land is taken</source>
        <translation>땅을 차지합니다</translation>
    </message>
    <message>
        <source>Both armies go</source>
        <translation>양쪽 군대가 제거됩니다</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 방어 성공</translation>
    </message>
    <message>
        <source>Give up, or lay siege</source>
        <translation>포기하거나 공성</translation>
    </message>
    <message>
        <source>This epoch</source>
        <translation>이번 시대</translation>
    </message>
    <message>
        <source>Still to be called</source>
        <translation>호명 전</translation>
    </message>
    <message>
        <source>Most monuments</source>
        <translation>최다 기념물</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>종료 시 %1</translation>
    </message>
    <message>
        <source>Most armies</source>
        <translation>최다 군대</translation>
    </message>
    <message>
        <source>Defender +1</source>
        <translation>방어자 +1</translation>
    </message>
    <message>
        <source>A second die</source>
        <translation>두 번째 주사위</translation>
    </message>
    <message>
        <source>One re-roll</source>
        <translation>리롤 1회</translation>
    </message>
    <message>
        <source>Whose total is higher?</source>
        <translation>누구의 합이 더 높나요?</translation>
    </message>
    <message>
        <source>Enter the dice</source>
        <translation>주사위 입력</translation>
    </message>
    <message>
        <source>Bonuses…</source>
        <translation>보너스…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>%1 rolled</source>
        <translation>%1의 주사위</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>수정…</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>선택 해제</translation>
    </message>
    <message>
        <source>Actions left: %1</source>
        <translation>남은 행동: %1</translation>
    </message>
    <message>
        <source>Most territories</source>
        <translation>최다 영토</translation>
    </message>
    <message>
        <source>First to reach it</source>
        <translation>가장 먼저 도달</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Allow anyway</source>
        <translation>그래도 허용</translation>
    </message>
    <message>
        <source>Everything is saved as you go. The Setup tab lists what to lay out.</source>
        <translation>진행 내용은 자동으로 저장됩니다. 게임 준비 방법은 준비 탭에 있습니다.</translation>
    </message>
    <message>
        <source>These fields mean nothing where they stand, and are ignored: %1</source>
        <translation>다음 필드는 해당 위치에서 쓰이지 않아 무시합니다: %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더보기</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>최대 %1</translation>
    </message>
    <message>
        <source>The comeback</source>
        <translation>역전</translation>
    </message>
    <message>
        <source>Longest in front</source>
        <translation>최장 선두</translation>
    </message>
    <message>
        <source>%1 in round %2</source>
        <translation>%2라운드에 %1</translation>
    </message>
    <message numerus="yes">
        <source>By %n point(s)</source>
        <translation>
            <numerusform>%n점 차</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1시간 %2분</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>상품</translation>
    </message>
    <message>
        <source>Each cube’s chance at the next growth. Tap a place to change it.</source>
        <translation>다음 상품 증가 때 각 큐브가 나올 확률입니다. 칸을 눌러 바꾸세요.</translation>
    </message>
    <message>
        <source>What is in this place?</source>
        <translation>이 칸에는 무엇이 있나요?</translation>
    </message>
    <message>
        <source>Still bidding</source>
        <translation>입찰 중</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>순서 확정</translation>
    </message>
    <message>
        <source>pays %1</source>
        <translation>%1 지불</translation>
    </message>
    <message>
        <source>Actions taken</source>
        <translation>선택한 행동</translation>
    </message>
    <message>
        <source>Build order</source>
        <translation>건설 순서</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>수송 순서</translation>
    </message>
    <message>
        <source>Longest delivery</source>
        <translation>최장 수송</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) in round %1</source>
        <translation>
            <numerusform>%1라운드에 노선 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Dearest bid</source>
        <translation>최고 입찰</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Chance, and with a re-roll</source>
        <translation>확률, 리롤 시 확률</translation>
    </message>
    <message>
        <source>wounds</source>
        <translation>운드</translation>
    </message>
    <message>
        <source>slain</source>
        <translation>처치</translation>
    </message>
    <message>
        <source>Attack anyway</source>
        <translation>그래도 공격</translation>
    </message>
    <message>
        <source>Casualties only</source>
        <translation>사상자만 입력</translation>
    </message>
    <message>
        <source>Reminders for this phase</source>
        <translation>이번 페이즈의 알림</translation>
    </message>
    <message>
        <source>Pin a note…</source>
        <translation>메모 고정…</translation>
    </message>
    <message>
        <source>Roll all the rest</source>
        <translation>나머지 모두 굴리기</translation>
    </message>
    <message>
        <source>%1’s clock</source>
        <translation>%1의 시계</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>tap to stop</source>
        <translation>눌러서 정지</translation>
    </message>
    <message>
        <source>tap to run</source>
        <translation>눌러서 시작</translation>
    </message>
    <message>
        <source>Concede…</source>
        <translation>기권…</translation>
    </message>
    <message>
        <source>Shocked</source>
        <translation>배틀쇼크</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>탑승</translation>
    </message>
    <message>
        <source>Can still act</source>
        <translation>행동 가능</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n wound(s)</source>
        <translation>
            <numerusform>%1: %n운드</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Defender: roll %n dice.</source>
        <translation>
            <numerusform>방어자는 주사위 %n개를 굴리세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Defender: re-roll the next %n dice, from the lowest up.</source>
        <translation>
            <numerusform>방어자는 낮은 눈부터 다음 주사위 %n개를 리롤하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Feel No Pain on %1.</source>
        <translation>필노페인은 %1에 성공합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Attacker: roll %n dice.</source>
        <translation>
            <numerusform>공격자는 주사위 %n개를 굴리세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each is safe on %1.</source>
        <translation>각각 %1에 안전합니다.</translation>
    </message>
    <message>
        <source>--edition takes 10 or 11.</source>
        <translation>--edition에는 10 또는 11을 지정하세요.</translation>
    </message>
    <message>
        <source>Find datasheets by name.</source>
        <translation>이름으로 데이터시트를 찾습니다.</translation>
    </message>
    <message>
        <source>Give the odds for two typed lines, or two units’ names.</source>
        <translation>입력한 두 줄이나 두 유닛 이름으로 확률을 계산합니다.</translation>
    </message>
    <message>
        <source>“units” needs --catalogue DIR.</source>
        <translation>“units”에는 --catalogue DIR 옵션이 필요합니다.</translation>
    </message>
    <message>
        <source>“%1” is taken as %2, of %3.</source>
        <translation>“%1”을(를) %3의 %2(으)로 인식했습니다.</translation>
    </message>
    <message>
        <source>A unit shoots or fights, but not both in one attack.</source>
        <translation>사격과 백병전은 한 번의 공격에 함께 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>No unit is called “%1”.</source>
        <translation>이름이 “%1”인 유닛이 없습니다.</translation>
    </message>
    <message>
        <source>Typed units</source>
        <translation>직접 입력한 유닛</translation>
    </message>
    <message>
        <source>Saved as “%1”. Type that name to use it again.</source>
        <translation>“%1”(으)로 저장했습니다. 이 이름을 입력하면 다시 불러옵니다.</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>손실 없음</translation>
    </message>
    <message>
        <source>Models %1, wounds %2</source>
        <translation>모델 %1, 운드 %2</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>리더</translation>
    </message>
    <message>
        <source>Wargear</source>
        <translation>워기어</translation>
    </message>
    <message>
        <source>No added leader</source>
        <translation>추가 리더 없음</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2개 중 %1개</translation>
    </message>
    <message>
        <source>Units and recent lines</source>
        <translation>유닛과 최근 입력</translation>
    </message>
    <message>
        <source>%1 Left out of the odds.</source>
        <translation>%1 확률 계산에서 뺐습니다.</translation>
    </message>
    <message>
        <source>Type numbers, or a unit’s name</source>
        <translation>수치나 유닛 이름을 입력하세요</translation>
    </message>
    <message>
        <source>The links of “%1” lead round in a circle.</source>
        <translation>“%1”의 링크가 순환 참조됩니다.</translation>
    </message>
    <message>
        <source>Only other factions than “%1” have a unit of this name.</source>
        <translation>이 이름의 유닛은 “%1” 이외의 진영에만 있습니다.</translation>
    </message>
    <message>
        <source>Its statistics are from the catalogue “%1”. Check that this is its faction.</source>
        <translation>능력치를 “%1” 카탈로그에서 가져왔습니다. 진영이 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>It is not a zip archive, or it is damaged or cut short.</source>
        <translation>zip 파일이 아니거나, 손상되었거나, 잘렸습니다.</translation>
    </message>
    <message>
        <source>It has no catalogues (.cat, .gst or .json) in it.</source>
        <translation>카탈로그(.cat, .gst, .json)가 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 catalogues.</source>
        <translation>카탈로그가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The catalogue may change “%1” in a way that cannot be worked out. Check it.</source>
        <translation>카탈로그의 “%1” 변경 조건을 계산할 수 없습니다. 직접 확인하세요.</translation>
    </message>
    <message>
        <source>The catalogue names no default for one choice, so “%1” is taken.</source>
        <translation>카탈로그에 기본값이 없어 “%1”을(를) 선택했습니다.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 choices.</source>
        <translation>“%1”의 선택지가 %2개를 넘습니다.</translation>
    </message>
    <message>
        <source>It has %1 of “%2”, since its datasheet does not allow %3 here.</source>
        <translation>데이터시트가 여기서 %3개를 허용하지 않아 “%2” 수량은 %1개입니다.</translation>
    </message>
    <message>
        <source>Its datasheet does not allow a size of %1, so the size is %2.</source>
        <translation>데이터시트가 모델 %1개를 허용하지 않아 %2개로 했습니다.</translation>
    </message>
    <message>
        <source>“%1” is not understood.</source>
        <translation>“%1”을(를) 해석하지 못했습니다.</translation>
    </message>
    <message>
        <source>“%1” says again what the line has said.</source>
        <translation>“%1”은(는) 앞에서 입력한 내용과 겹칩니다.</translation>
    </message>
    <message>
        <source>The target still needs %1, as in “5x T4 3+ W2”.</source>
        <translation>대상에 %1 값이 더 필요합니다. 예: “5x T4 3+ W2”</translation>
    </message>
    <message>
        <source>%1 still needs %2, as in “20 3+ S4 AP-1 D1”.</source>
        <translation>%1에 %2 값이 더 필요합니다. 예: “20 3+ S4 AP-1 D1”</translation>
    </message>
    <message>
        <source>From “%1”</source>
        <translation>입력: “%1”</translation>
    </message>
    <message>
        <source>The opening %1 is taken as the number of models.</source>
        <translation>맨 앞의 숫자(%1)는 모델 수로 읽었습니다.</translation>
    </message>
    <message>
        <source>“D3” is taken as Damage 3. For the die, type “Dmg D3”.</source>
        <translation>“D3”은 데미지 3으로 읽었습니다. 주사위라면 “Dmg D3”을 입력하세요.</translation>
    </message>
    <message>
        <source>“D6” is taken as a die. For Damage 6, type “Dmg 6”.</source>
        <translation>“D6”은 주사위로 읽었습니다. 데미지 6이라면 “Dmg 6”을 입력하세요.</translation>
    </message>
    <message>
        <source>A typed line may have %1 characters at most.</source>
        <translation>한 줄은 최대 %1자까지 입력할 수 있습니다.</translation>
    </message>
    <message>
        <source>Mission pack</source>
        <translation>미션 팩</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>새 팩</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>새 카드</translation>
    </message>
    <message>
        <source>What to track…</source>
        <translation>기록 범위…</translation>
    </message>
    <message>
        <source>Best unit</source>
        <translation>최고의 유닛</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>주사위 운</translation>
    </message>
    <message>
        <source>%1 wounds dealt, %2 expected</source>
        <translation>입힌 운드 %1, 기댓값 %2</translation>
    </message>
    <message>
        <source>It has no mission cards under data/core.</source>
        <translation>data/core에 미션 카드가 없습니다.</translation>
    </message>
    <message>
        <source>An award is due at a moment that Tableside does not know: %1</source>
        <translation>Tableside가 모르는 득점 시점이 있습니다: %1</translation>
    </message>
    <message>
        <source>“%1” has a count of %2, so it is left out.</source>
        <translation>“%1”의 수량이 %2이므로 제외했습니다.</translation>
    </message>
    <message>
        <source>It is a web page, but not a list that BattleScribe exported.</source>
        <translation>웹 페이지이지만 BattleScribe에서 내보낸 리스트가 아닙니다.</translation>
    </message>
    <message>
        <source>The list does not say which “%1” it joins.</source>
        <translation>어느 “%1”에 합류하는지 리스트에 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>The remark on line %1 is left out: “%2”.</source>
        <translation>%1행의 메모는 제외했습니다: “%2”.</translation>
    </message>
    <message>
        <source>The list does not count its models, so their number is taken to be %1.</source>
        <translation>리스트에 모델 수가 없어 %1개로 간주했습니다.</translation>
    </message>
    <message>
        <source>The list has lost its indents or bullets, so its models are a guess. Check its size.</source>
        <translation>리스트에 들여쓰기나 글머리 기호가 없어 모델을 추정했습니다. 유닛 규모를 확인하세요.</translation>
    </message>
    <message>
        <source>The catalogue gives it no weapon by default.</source>
        <translation>카탈로그에 기본 무기가 없습니다.</translation>
    </message>
    <message>
        <source>Score and CP</source>
        <translation>점수와 CP</translation>
    </message>
    <message>
        <source>Also wounds</source>
        <translation>운드까지</translation>
    </message>
    <message>
        <source>Every move and attack</source>
        <translation>모든 이동과 공격</translation>
    </message>
    <message>
        <source>Rest of the turn</source>
        <translation>턴의 나머지</translation>
    </message>
    <message>
        <source>What to track</source>
        <translation>기록 범위</translation>
    </message>
    <message>
        <source>Its effect: %1.</source>
        <translation>효과: %1.</translation>
    </message>
    <message>
        <source>Some of its text is not applied to attacks.</source>
        <translation>일부 문구는 공격에 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>Once a turn</source>
        <translation>턴마다 한 번</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>문구</translation>
    </message>
    <message>
        <source>Before the battle ends, enter painted armies under Score.</source>
        <translation>전투를 끝내기 전에 도색 승점을 점수에 입력하세요.</translation>
    </message>
    <message>
        <source>Draw two cards a turn, not up to two</source>
        <translation>손패와 상관없이 턴마다 두 장 뽑기</translation>
    </message>
    <message>
        <source>Marker 1 is %1’s home, and marker %2 is %3’s.</source>
        <translation>마커 1은 %1의 본진, 마커 %2은(는) %3의 본진입니다.</translation>
    </message>
    <message>
        <source>provisional</source>
        <translation>잠정</translation>
    </message>
    <message>
        <source>Score the cards</source>
        <translation>카드 득점</translation>
    </message>
    <message>
        <source>%1 does not have %2 in play.</source>
        <translation>%1에게는 지금 %2 카드가 없습니다.</translation>
    </message>
    <message>
        <source>That award of %1 is not due now.</source>
        <translation>%1의 그 항목은 지금 득점할 때가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 has scored for that already.</source>
        <translation>%1 카드로 이미 그 점수를 얻었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n award(s).</source>
        <translation>
            <numerusform>%1의 득점 항목은 %n개입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>That award of %1 scores only once.</source>
        <translation>%1의 그 항목은 한 번만 득점합니다.</translation>
    </message>
    <message>
        <source>This battle has no mission pack.</source>
        <translation>이 전투에는 미션 팩이 없습니다.</translation>
    </message>
    <message>
        <source>%1 goes to the scoring</source>
        <translation>%1이(가) 승점 계산으로 넘어갔습니다</translation>
    </message>
    <message>
        <source>Score a card</source>
        <translation>카드로 득점</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Its award</source>
        <translation>득점 항목</translation>
    </message>
    <message>
        <source>Go to the scoring</source>
        <translation>득점으로 넘어가기</translation>
    </message>
    <message>
        <source>Which primary mission?</source>
        <translation>주 미션을 고르세요.</translation>
    </message>
    <message>
        <source>Which force disposition?</source>
        <translation>부대 배치 성향을 고르세요.</translation>
    </message>
    <message>
        <source>Tactical cards, or two Fixed ones?</source>
        <translation>전술 카드와 고정 카드 두 장 중에서 고르세요.</translation>
    </message>
    <message>
        <source>Tactical</source>
        <translation>전술</translation>
    </message>
    <message>
        <source>draw each turn</source>
        <translation>턴마다 뽑기</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s). Tap what you drew, or let the app draw.</source>
        <translation>
            <numerusform>카드를 %n장 뽑으세요. 뽑은 카드를 누르거나 앱에 맡기세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>자동 뽑기</translation>
    </message>
    <message>
        <source>Draw no more</source>
        <translation>그만 뽑기</translation>
    </message>
    <message>
        <source>Award %1</source>
        <translation>항목 %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>Tap each award that was earned.</source>
        <translation>달성한 항목을 모두 누르세요.</translation>
    </message>
    <message>
        <source>No award is due now.</source>
        <translation>지금은 득점할 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The mission pack has no such card as “%1”.</source>
        <translation>미션 팩에 “%1” 카드가 없습니다.</translation>
    </message>
    <message>
        <source>Give a force disposition or a primary.</source>
        <translation>부대 배치 성향이나 주 미션을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 takes the disposition %2</source>
        <translation>%1이(가) 배치 성향으로 %2을(를) 선택했습니다</translation>
    </message>
    <message>
        <source>%1’s primary is %2.</source>
        <translation>%1의 주 미션은 %2입니다.</translation>
    </message>
    <message>
        <source>Fixed secondaries are two different cards.</source>
        <translation>고정 보조 미션은 서로 다른 카드 두 장입니다.</translation>
    </message>
    <message>
        <source>%1 cannot be taken as a Fixed card.</source>
        <translation>%1 카드는 고정 카드로 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>Secondaries are chosen before the battle.</source>
        <translation>보조 미션은 전투 전에 고릅니다.</translation>
    </message>
    <message>
        <source>%1 plays Tactical secondaries</source>
        <translation>%1이(가) 전술 보조 미션을 선택했습니다</translation>
    </message>
    <message>
        <source>%1 takes the Fixed cards %2</source>
        <translation>%1이(가) 고정 카드로 %2을(를) 선택했습니다</translation>
    </message>
    <message>
        <source>%1 plays Fixed secondaries, and draws no cards.</source>
        <translation>%1은(는) 고정 보조 미션을 골라 카드를 뽑지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n card(s) to draw.</source>
        <translation>
            <numerusform>%1이(가) 뽑을 카드는 %n장입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds %2 already.</source>
        <translation>%1은(는) %2 카드를 이미 들고 있습니다.</translation>
    </message>
    <message>
        <source>%1 has been discarded.</source>
        <translation>%1 카드는 이미 버렸습니다.</translation>
    </message>
    <message>
        <source>%1 draws no more cards</source>
        <translation>%1이(가) 카드를 더 뽑지 않았습니다</translation>
    </message>
    <message>
        <source>%1 draws %2</source>
        <translation>%1이(가) %2을(를) 뽑았습니다</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Discard and draw</source>
        <translation>버리고 새로 뽑기</translation>
    </message>
    <message>
        <source>Shuffle back and draw</source>
        <translation>덱에 섞고 새로 뽑기</translation>
    </message>
    <message>
        <source>%1 has scored, and goes by itself.</source>
        <translation>%1 카드는 득점했으므로 자동으로 버려집니다.</translation>
    </message>
    <message>
        <source>Cards are discarded at the end of your own turn.</source>
        <translation>카드는 자기 턴이 끝날 때 버립니다.</translation>
    </message>
    <message>
        <source>New Orders is for your own Command phase.</source>
        <translation>새로운 명령은 자기 명령페이즈에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be changed for nothing now.</source>
        <translation>%1 카드는 지금 비용 없이 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 holds no Tactical card %2.</source>
        <translation>%1에게는 %2 전술 카드가 없습니다.</translation>
    </message>
    <message>
        <source>%1 shuffles %2 back</source>
        <translation>%1이(가) %2을(를) 덱에 넣고 섞었습니다</translation>
    </message>
    <message>
        <source>%1 discards %2</source>
        <translation>%1이(가) %2을(를) 버렸습니다</translation>
    </message>
    <message>
        <source>Primary mission</source>
        <translation>주 미션</translation>
    </message>
    <message>
        <source>Force disposition</source>
        <translation>부대 배치 성향</translation>
    </message>
    <message>
        <source>Fixed or Tactical</source>
        <translation>고정 또는 전술</translation>
    </message>
    <message>
        <source>Fixed cards</source>
        <translation>고정 카드</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>카드 뽑기</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>카드 버리기</translation>
    </message>
    <message>
        <source>End of Command</source>
        <translation>명령페이즈 끝</translation>
    </message>
    <message>
        <source>End of the turn</source>
        <translation>턴 끝</translation>
    </message>
    <message>
        <source>End of the battle</source>
        <translation>전투 끝</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>둘 다</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Markers held</source>
        <translation>점령한 마커</translation>
    </message>
    <message>
        <source>Markers held, not home</source>
        <translation>본진 외에 점령한 마커</translation>
    </message>
    <message>
        <source>Your home held</source>
        <translation>내 본진 점령</translation>
    </message>
    <message>
        <source>Their home held</source>
        <translation>상대 본진 점령</translation>
    </message>
    <message>
        <source>More markers than they hold</source>
        <translation>상대보다 많은 마커</translation>
    </message>
    <message>
        <source>Markers taken this turn</source>
        <translation>이번 턴에 얻은 마커</translation>
    </message>
    <message>
        <source>Units destroyed this turn</source>
        <translation>이번 턴에 격파한 유닛</translation>
    </message>
    <message>
        <source>More destroyed than lost last turn</source>
        <translation>지난 턴 손실보다 많이 격파</translation>
    </message>
    <message>
        <source>It is not a mission pack.</source>
        <translation>미션 팩이 아닙니다.</translation>
    </message>
    <message>
        <source>This mission pack needs a newer Tableside.</source>
        <translation>이 미션 팩을 쓰려면 Tableside를 업데이트해야 합니다.</translation>
    </message>
    <message>
        <source>Each card needs a name of its own.</source>
        <translation>카드마다 서로 다른 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>An award’s last round comes before its first.</source>
        <translation>득점 항목의 마지막 라운드가 첫 라운드보다 앞섭니다.</translation>
    </message>
    <message>
        <source>A match-up needs the primary “%1”.</source>
        <translation>대진표에 필요한 주 미션 “%1”이(가) 없습니다.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>개당</translation>
    </message>
    <message>
        <source>From round</source>
        <translation>첫 라운드</translation>
    </message>
    <message>
        <source>To round</source>
        <translation>마지막 라운드</translation>
    </message>
    <message>
        <source>At most, each time</source>
        <translation>1회 상한</translation>
    </message>
    <message>
        <source>At most, in all</source>
        <translation>전체 상한</translation>
    </message>
    <message>
        <source>Only one of group</source>
        <translation>택일 그룹</translation>
    </message>
    <message>
        <source>Secondaries</source>
        <translation>보조 미션 방식</translation>
    </message>
    <message>
        <source>The board counts</source>
        <translation>자동 집계 항목</translation>
    </message>
    <message>
        <source>May be Fixed</source>
        <translation>고정 가능</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>문구</translation>
    </message>
    <message>
        <source>At most, a round</source>
        <translation>라운드당 상한</translation>
    </message>
    <message>
        <source>When drawn</source>
        <translation>뽑았을 때</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>그대로 두기</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>득점 항목</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>추가했습니다: %1</translation>
    </message>
    <message>
        <source>This mission pack is for %1th edition.</source>
        <translation>이 미션 팩은 %1판용입니다.</translation>
    </message>
    <message>
        <source>%1 can use %2.</source>
        <translation>%1이(가) %2을(를) 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 can react with %2.</source>
        <translation>%1이(가) %2(으)로 대응할 수 있습니다.</translation>
    </message>
    <message>
        <source>Modifiers for</source>
        <translation>보정 대상</translation>
    </message>
    <message>
        <source>All weapons</source>
        <translation>모든 무기</translation>
    </message>
    <message>
        <source>Keep this turn</source>
        <translation>이번 턴 유지</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>손상됨</translation>
    </message>
    <message>
        <source>Failed saves, at %1 damage each</source>
        <translation>실패한 세이브 (각 데미지 %1)</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2: roll %n dice. On a 6, pick each unit within 6″.</source>
        <translation>
            <numerusform>%1에 %2이(가) 있습니다. 주사위 %n개를 굴려 6이 나오면 6″ 안의 유닛을 모두 고르세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>No more reminders of %1</source>
        <translation>%1 알림을 껐습니다</translation>
    </message>
    <message>
        <source>Reminders of %1 are back</source>
        <translation>%1 알림을 다시 켰습니다</translation>
    </message>
    <message>
        <source>At the start: %1.</source>
        <translation>시작할 때: %1.</translation>
    </message>
    <message>
        <source>Before the phase ends: %1.</source>
        <translation>페이즈가 끝나기 전: %1.</translation>
    </message>
    <message>
        <source>Silence: %1</source>
        <translation>알림 끄기: %1</translation>
    </message>
    <message>
        <source>in later battles too</source>
        <translation>이후 전투에서도</translation>
    </message>
    <message>
        <source>Bring back: %1</source>
        <translation>알림 켜기: %1</translation>
    </message>
    <message>
        <source>Silence a reminder</source>
        <translation>알림 끄기</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>알림 끔</translation>
    </message>
    <message>
        <source>%1 of %2 places</source>
        <translation>%2자리 중 %1자리</translation>
    </message>
    <message>
        <source>yet to shoot: %1</source>
        <translation>아직 사격 전: %1</translation>
    </message>
    <message>
        <source>Lose wounds…</source>
        <translation>운드 손실…</translation>
    </message>
    <message>
        <source>%1 joins it</source>
        <translation>%1 합류</translation>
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
        <translation>합류할 유닛이나 탑승할 수송수단을 누르세요.</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1점</translation>
    </message>
    <message>
        <source>%1: scored %2</source>
        <translation>%1: %2점 획득</translation>
    </message>
    <message>
        <source>if its text allows</source>
        <translation>카드에 적힌 경우에만</translation>
    </message>
    <message>
        <source>%1 joins only a unit that is led by: %2.</source>
        <translation>%1은(는) %2이(가) 이끄는 유닛에만 합류할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 joins only: %2.</source>
        <translation>%1은(는) %2에만 합류할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 already has %2.</source>
        <translation>%1에는 이미 %2이(가) 있습니다.</translation>
    </message>
    <message>
        <source>%1 cannot carry: %2.</source>
        <translation>%1에는 %2이(가) 탈 수 없습니다.</translation>
    </message>
    <message>
        <source>By round: %1</source>
        <translation>라운드별: %1</translation>
    </message>
    <message>
        <source>%1 is %2 to %3, not %4.</source>
        <translation>%1에 %4은(는) 쓸 수 없습니다. %2부터 %3까지 입력하세요.</translation>
    </message>
    <message>
        <source>Mi-TO attacks</source>
        <translation>Mi-TO가 공격</translation>
    </message>
    <message>
        <source>Mi-TO defends</source>
        <translation>Mi-TO가 방어</translation>
    </message>
    <message>
        <source>Give the game’s title.</source>
        <translation>게임 제목을 입력하세요.</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>플레이한 날</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>어제</translation>
    </message>
    <message>
        <source>Give the date as year-month-day, no later than %1.</source>
        <translation>날짜는 연-월-일 형식으로 입력하세요. %1보다 뒤일 수는 없습니다.</translation>
    </message>
    <message>
        <source>Type each player’s numbers. Enter goes on to the next.</source>
        <translation>플레이어별로 숫자를 입력하세요. Enter를 누르면 다음 칸으로 넘어갑니다.</translation>
    </message>
    <message>
        <source>Some numbers are still blank.</source>
        <translation>아직 빈칸이 있습니다.</translation>
    </message>
    <message>
        <source>%1 behind after %2</source>
        <translation>%2 후 %1점 열세</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1부터 %2까지</translation>
    </message>
    <message>
        <source>Greatest gain</source>
        <translation>최고 득점</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2에 %1</translation>
    </message>
    <message>
        <source>After round</source>
        <translation>라운드 종료 후</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>최종 점수</translation>
    </message>
    <message>
        <source>%1 does not have the best score.</source>
        <translation>%1은(는) 1위 점수가 아닙니다.</translation>
    </message>
    <message>
        <source>The result: %1</source>
        <translation>결과: %1</translation>
    </message>
    <message>
        <source>The numbers of %1 are missing.</source>
        <translation>%1의 숫자가 빠졌습니다.</translation>
    </message>
    <message>
        <source>End with a result</source>
        <translation>결과 입력 후 종료</translation>
    </message>
    <message>
        <source>A tie goes to</source>
        <translation>동점일 때 승자</translation>
    </message>
    <message>
        <source>Score from the board</source>
        <translation>보드 보고 계산</translation>
    </message>
    <message>
        <source>Only the draft, the call and the score</source>
        <translation>드래프트, 호명, 승점만</translation>
    </message>
    <message>
        <source>The attacker rolls 2 dice at +%1, and %2 rolls %3 at +%4.</source>
        <translation>공격자는 주사위 2개(+%1), %2은(는) %3개(+%4)를 굴립니다.</translation>
    </message>
    <message>
        <source>%1 holds none of these: %2.</source>
        <translation>%1에게는 %2 중 어느 것도 없습니다.</translation>
    </message>
    <message>
        <source>First place this epoch’s region tokens.</source>
        <translation>먼저 이번 시대의 지역 토큰을 놓으세요.</translation>
    </message>
    <message>
        <source>Which kingdom do you play?</source>
        <translation>어떤 왕국카드를 쓰나요?</translation>
    </message>
    <message>
        <source>A kingdom</source>
        <translation>왕국</translation>
    </message>
    <message>
        <source>without noting its card</source>
        <translation>카드 기록 없이</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>%1시대</translation>
    </message>
    <message>
        <source>After epoch</source>
        <translation>시대 종료 후</translation>
    </message>
    <message>
        <source>Those standings take %1 armies, and a player has %2.</source>
        <translation>그러려면 군대 %1개가 필요하지만, 한 사람의 군대는 %2개입니다.</translation>
    </message>
    <message>
        <source>The token of %1 is not known yet.</source>
        <translation>%1의 토큰을 아직 모릅니다.</translation>
    </message>
    <message>
        <source>On the score track</source>
        <translation>승점 트랙의 승점</translation>
    </message>
    <message>
        <source>Ask for region tokens</source>
        <translation>지역 토큰 묻기</translation>
    </message>
    <message>
        <source>As an epoch starts</source>
        <translation>시대가 시작될 때</translation>
    </message>
    <message>
        <source>When one is scored</source>
        <translation>계산할 때</translation>
    </message>
    <message>
        <source>The suggested names are from players’ reports. Your box may differ.</source>
        <translation>추천 이름은 플레이 후기에서 가져왔습니다. 실제 구성물과 다를 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is on the board</source>
        <translation>%1을(를) 보드에 추가했습니다</translation>
    </message>
    <message>
        <source>What is the region called?</source>
        <translation>지역 이름은 무엇인가요?</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>Do you hold a kingdom? Play it first.</source>
        <translation>왕국카드가 있으면 먼저 내세요.</translation>
    </message>
    <message>
        <source>Tokens cannot retreat to a rival’s segment.</source>
        <translation>토큰은 상대의 구역으로 물러날 수 없습니다.</translation>
    </message>
    <message>
        <source>What does it cost, and what becomes of the pieces?</source>
        <translation>비용과 말 처리 방법을 정하세요.</translation>
    </message>
    <message>
        <source>No source gives the terms. Take them from your box, or agree them.</source>
        <translation>조건에 대한 정보가 없습니다. 규칙서를 따르거나 합의해서 정하세요.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>가격</translation>
    </message>
    <message>
        <source>Paid to the holder</source>
        <translation>소유자에게 지불</translation>
    </message>
    <message>
        <source>Its port stays</source>
        <translation>항구 유지</translation>
    </message>
    <message>
        <source>Its buildings go</source>
        <translation>건물 제거</translation>
    </message>
    <message>
        <source>Its tokens go to</source>
        <translation>토큰이 갈 곳</translation>
    </message>
    <message>
        <source>The supply</source>
        <translation>공급처</translation>
    </message>
    <message>
        <source>Each spare token attacks a segment of its own, and %1 has been tried.</source>
        <translation>%1은(는) 이미 공격했습니다. 여분 토큰은 각각 다른 구역을 공격해야 합니다.</translation>
    </message>
    <message>
        <source>wins a tie</source>
        <translation>동점이면 승리</translation>
    </message>
    <message>
        <source>The segment</source>
        <translation>구역</translation>
    </message>
    <message>
        <source>There are %1 Paradox X, and the players would hold %2.</source>
        <translation>Paradox X는 %1장인데, 플레이어들이 %2장을 갖게 됩니다.</translation>
    </message>
    <message>
        <source>The board has %1 hexes, and the players would hold %2.</source>
        <translation>보드의 헥스는 %1개인데, 플레이어들이 %2개를 갖게 됩니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>The lowest score wins</source>
        <translation>낮은 점수가 승리</translation>
    </message>
    <message>
        <source>A round’s points</source>
        <translation>한 라운드의 점수</translation>
    </message>
    <message>
        <source>One player’s points</source>
        <translation>한 사람의 점수</translation>
    </message>
    <message>
        <source>What does each player score in round %1?</source>
        <translation>%1라운드 점수를 각각 입력하세요.</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>with the scores so far</source>
        <translation>지금까지의 점수로</translation>
    </message>
    <message>
        <source>The lowest score wins.</source>
        <translation>점수가 가장 낮은 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>점수가 가장 높은 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>다른 게임</translation>
    </message>
    <message>
        <source>Each bid must beat the last, so %1 and %2 cannot both have bid %3.</source>
        <translation>입찰액은 직전보다 높아야 하므로 %1과(와) %2이(가) 똑같이 %3을(를) 부를 수는 없습니다.</translation>
    </message>
    <message>
        <source>%1 if first or second</source>
        <translation>1·2위면 %1</translation>
    </message>
    <message>
        <source>Expenses are %1, and income is %2.</source>
        <translation>경비는 %1, 수익은 %2입니다.</translation>
    </message>
    <message>
        <source>Take from the bank: %1.</source>
        <translation>은행에서 받을 돈: %1.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1이(가) %2을(를) 받습니다.</translation>
    </message>
    <message>
        <source>%1 pays %2.</source>
        <translation>%1이(가) %2을(를) 냅니다.</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>%1 받기</translation>
    </message>
    <message>
        <source>pay %1</source>
        <translation>%1 지불</translation>
    </message>
    <message>
        <source>Keep the money in chips</source>
        <translation>돈은 칩으로 관리</translation>
    </message>
    <message>
        <source>Keep full books</source>
        <translation>전체 장부 기록</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>한꺼번에</translation>
    </message>
    <message>
        <source>Everyone has built</source>
        <translation>모두 건설 완료</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>수송</translation>
    </message>
    <message>
        <source>How many shares does each player issue?</source>
        <translation>각자 주식을 몇 주 발행하나요?</translation>
    </message>
    <message>
        <source>Which action does each player take?</source>
        <translation>각자 어떤 행동을 고르나요?</translation>
    </message>
    <message>
        <source>Build in turn, and pay the bank.</source>
        <translation>순서대로 건설하고 은행에 지불하세요.</translation>
    </message>
    <message>
        <source>What does each player’s track cost?</source>
        <translation>각자 선로 비용은 얼마인가요?</translation>
    </message>
    <message>
        <source>What do the moves that are left bring each player?</source>
        <translation>남은 수송의 결과를 각각 입력하세요.</translation>
    </message>
    <message>
        <source>Everyone’s shares</source>
        <translation>전원 주식</translation>
    </message>
    <message>
        <source>Everyone’s actions</source>
        <translation>전원 행동</translation>
    </message>
    <message>
        <source>Everyone’s track</source>
        <translation>전원 선로</translation>
    </message>
    <message>
        <source>Income gained</source>
        <translation>늘어난 수익</translation>
    </message>
    <message>
        <source>Everyone’s moves</source>
        <translation>전원 수송</translation>
    </message>
    <message>
        <source>Income reduction to come</source>
        <translation>예정된 수익 감소</translation>
    </message>
    <message>
        <source>%1 owes only %2.</source>
        <translation>%1이(가) 낼 돈은 %2뿐입니다.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>은행</translation>
    </message>
    <message numerus="yes">
        <source>Then grow the goods, with %n dice for each side.</source>
        <translation>
            <numerusform>이어서 구역마다 주사위를 %n개씩 굴려 상품 증가를 진행하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Short by $</source>
        <translation>부족액 $</translation>
    </message>
    <message>
        <source>Each player takes 20 track markers and %1. Tableside keeps their 2 shares, engine 1 and income 0.</source>
        <translation>각자 선로 마커 20개와 %1을(를) 가져갑니다. 주식 2주, 엔진 1, 수익 0은 Tableside가 기록합니다.</translation>
    </message>
    <message>
        <source>upkeep %1</source>
        <translation>경비 %1</translation>
    </message>
    <message>
        <source>Short by $…</source>
        <translation>부족액 입력…</translation>
    </message>
    <message>
        <source>By how much is each player short?</source>
        <translation>각자 얼마가 모자라나요?</translation>
    </message>
    <message>
        <source>Everyone can pay</source>
        <translation>모두 지불 가능</translation>
    </message>
    <message>
        <source>All who tie</source>
        <translation>동점자 모두</translation>
    </message>
    <message>
        <source>Look up a game’s rules.</source>
        <translation>게임 규칙을 찾아봅니다.</translation>
    </message>
    <message>
        <source>No topic has those words.</source>
        <translation>일치하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>a rules summary</source>
        <translation>규칙 요약</translation>
    </message>
    <message>
        <source>the rulebook</source>
        <translation>규칙서</translation>
    </message>
    <message>
        <source>other players and programs</source>
        <translation>다른 플레이어와 프로그램</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>출처: %1.</translation>
    </message>
    <message>
        <source>No source settles all of this.</source>
        <translation>자료로 확인되지 않은 부분이 있습니다.</translation>
    </message>
    <message>
        <source>From the army list.</source>
        <translation>아미 리스트에 있는 내용입니다.</translation>
    </message>
    <message>
        <source>not entered yet</source>
        <translation>아직 입력하지 않음</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>상한 없음</translation>
    </message>
    <message>
        <source>Tableside’s own way</source>
        <translation>Tableside의 방식</translation>
    </message>
    <message>
        <source>Another empire</source>
        <translation>다른 제국</translation>
    </message>
    <message>
        <source>Income</source>
        <comment>in Nn</comment>
        <translation>수입</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <comment>a player</comment>
        <translation>%1이(가) %2에게 지불</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>scored</comment>
        <translation>점수</translation>
    </message>
    <message>
        <source>Teach us the game</source>
        <translation>게임 배우면서 하기</translation>
    </message>
    <message>
        <source>Join a city or your own track, never a rival’s. Mark new links and towns. An unfinished link that you do not extend loses its owner.</source>
        <translation>선로는 도시나 자기 선로에 잇고, 상대 선로에는 이을 수 없습니다. 새 노선과 마을에는 마커를 놓으세요. 연장하지 않은 미완성 노선은 소유권을 잃습니다.</translation>
    </message>
    <message>
        <source>List the Age of Steam maps.</source>
        <translation>에이지 오브 스팀 맵을 나열합니다.</translation>
    </message>
    <message>
        <source>In a line</source>
        <translation>한 줄 소개</translation>
    </message>
    <message>
        <source>%1 tiles instead of %2</source>
        <translation>타일 %2개 대신 %1개</translation>
    </message>
    <message>
        <source>the dearest free</source>
        <translation>가장 비싼 타일 무료</translation>
    </message>
    <message>
        <source>the Engineer’s fees</source>
        <translation>철도 기술자 수수료 적용</translation>
    </message>
    <message>
        <source>deliver over %1 links this round</source>
        <translation>이번 라운드에는 노선 %1개까지 수송</translation>
    </message>
    <message>
        <source>raise the engine in both move rounds</source>
        <translation>두 수송 라운드 모두 엔진 증가 가능</translation>
    </message>
    <message>
        <source>a new city in place of one tile</source>
        <translation>타일 하나 대신 신도시</translation>
    </message>
    <message>
        <source>lead the next round, with no auction</source>
        <translation>다음 라운드에 경매 없이 선</translation>
    </message>
    <message>
        <source>%1 is closed in this round.</source>
        <translation>이번 라운드에는 %1을(를) 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>This map has no action %1 for %2 players.</source>
        <translation>이 맵의 %2인 게임에는 %1 행동이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n simple tile(s) for %1</source>
        <translation>
            <numerusform>단일 타일 %n개, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>On this map, give the total cost and not the tiles.</source>
        <translation>이 맵에서는 타일 대신 총비용을 입력하세요.</translation>
    </message>
    <message>
        <source>Tap up to %1 tiles. The dearest is free.</source>
        <translation>타일을 %1개까지 누르세요. 가장 비싼 타일은 무료입니다.</translation>
    </message>
    <message>
        <source>What does your track cost, without the dearest tile?</source>
        <translation>가장 비싼 타일을 뺀 선로 비용은 얼마인가요?</translation>
    </message>
    <message>
        <source>What does your track cost, with the fee?</source>
        <translation>수수료를 포함한 선로 비용은 얼마인가요?</translation>
    </message>
    <message>
        <source>may lose %1 income</source>
        <translation>수익 %1 감소 위험</translation>
    </message>
    <message>
        <source>Keep %2 in cash for the %1.</source>
        <translation>%1에 대비해 %2를 남겨 두세요.</translation>
    </message>
    <message>
        <source>The worst %1, %2, would cost %3 income.</source>
        <translation>%1이(가) 최악(%2)이면 수익이 %3 줄어듭니다.</translation>
    </message>
    <message>
        <source>This allows for the worst %1, %2.</source>
        <translation>최악의 %1(%2)까지 계산한 값입니다.</translation>
    </message>
    <message>
        <source>This side takes %1 dice, not %2.</source>
        <translation>이 구역의 주사위는 %2개가 아니라 %1개입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice for the light side, and tap them in.</source>
        <translation>
            <numerusform>밝은 구역에 주사위 %n개를 굴려 입력하세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then grow the goods, with %n dice for the light side.</source>
        <translation>
            <numerusform>그다음 밝은 구역에 주사위 %n개를 굴려 상품을 늘리세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Temporary Locomotive</source>
        <translation>임시 기관차</translation>
    </message>
    <message>
        <source>Two raises</source>
        <translation>엔진 두 번 증가</translation>
    </message>
    <message>
        <source>Dearest tile free</source>
        <translation>가장 비싼 타일 무료</translation>
    </message>
    <message>
        <source>A new city takes a tile</source>
        <translation>신도시가 타일 하나를 차지</translation>
    </message>
    <message>
        <source>Turn Order goes first</source>
        <translation>턴 순서가 선</translation>
    </message>
    <message>
        <source>Light dice only</source>
        <translation>밝은 구역 주사위만</translation>
    </message>
    <message>
        <source>Display without growth</source>
        <translation>상품 증가 없는 현황판</translation>
    </message>
    <message>
        <source>Totals only</source>
        <translation>총비용만 입력</translation>
    </message>
    <message>
        <source>One link unpaid</source>
        <translation>노선 하나는 수익 없음</translation>
    </message>
    <message>
        <source>There is no growth phase.</source>
        <translation>상품 증가 단계가 없습니다.</translation>
    </message>
    <message>
        <source>Some hexes show their own price, from $6 up.</source>
        <translation>$6 이상의 비용이 인쇄된 칸이 있습니다.</translation>
    </message>
    <message>
        <source>Locomotive does not raise the engine. Its holder delivers over one more link this round.</source>
        <translation>기관차를 골라도 엔진은 오르지 않습니다. 대신 이번 라운드에 노선을 하나 더 지날 수 있습니다.</translation>
    </message>
    <message>
        <source>Locomotive does not raise the engine. Its holder may raise it in both move rounds.</source>
        <translation>기관차를 골라도 엔진은 오르지 않습니다. 대신 두 수송 라운드 모두 엔진을 올릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The Engineer’s dearest tile costs nothing.</source>
        <translation>철도 기술자의 가장 비싼 타일은 무료입니다.</translation>
    </message>
    <message>
        <source>Placing a new city leaves one tile fewer.</source>
        <translation>신도시를 놓으면 놓을 수 있는 타일이 하나 줄어듭니다.</translation>
    </message>
    <message>
        <source>Turn Order leads the next round, which has no auction.</source>
        <translation>턴 순서를 고른 사람이 다음 라운드의 선이 되고, 그 라운드에는 경매가 없습니다.</translation>
    </message>
    <message>
        <source>Growth rolls no dice for the dark side.</source>
        <translation>상품 증가 때 어두운 구역에는 주사위를 굴리지 않습니다.</translation>
    </message>
    <message>
        <source>The goods display is filled, although there is no growth phase.</source>
        <translation>상품 증가 단계는 없지만 상품 현황판은 채웁니다.</translation>
    </message>
    <message>
        <source>Players add up their own track, and enter the total.</source>
        <translation>선로 비용은 각자 더해서 총비용으로 입력합니다.</translation>
    </message>
    <message>
        <source>One link of each delivery pays nobody.</source>
        <translation>수송마다 노선 하나는 수익을 주지 않습니다.</translation>
    </message>
    <message>
        <source>It must have from one to eight terrains.</source>
        <translation>지형은 1개에서 8개 사이여야 합니다.</translation>
    </message>
    <message>
        <source>Each needs a name and an id of its own.</source>
        <translation>항목마다 이름과 고유한 ID가 필요합니다.</translation>
    </message>
    <message>
        <source>The map has no terrain “%1”.</source>
        <translation>이 맵에는 “%1” 지형이 없습니다.</translation>
    </message>
    <message>
        <source>It needs two different actions.</source>
        <translation>서로 다른 행동 두 개가 필요합니다.</translation>
    </message>
    <message>
        <source>It needs a name, and an amount for each of the die’s six faces.</source>
        <translation>이름과 주사위 여섯 눈 각각의 금액이 필요합니다.</translation>
    </message>
    <message>
        <source>“%1” and “%2” exclude each other.</source>
        <translation>“%1” 규칙과 “%2” 규칙은 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Shares, points and dice</source>
        <translation>주식, 승점, 주사위</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>선로</translation>
    </message>
    <message>
        <source>Growth names these cities. For an empty one it gives the number. A dash is a column with no city.</source>
        <translation>상품 증가 때 이 이름을 보여 줍니다. 비워 두면 번호로 표시합니다. 도시가 없는 열에는 -를 넣으세요.</translation>
    </message>
    <message>
        <source>New cities in play</source>
        <translation>사용하는 신도시</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>With %1 players: %2</source>
        <translation>%1인 게임: %2</translation>
    </message>
    <message>
        <source>as the map’s topic says</source>
        <translation>맵 설명 참고</translation>
    </message>
    <message>
        <source>Not on offer</source>
        <translation>없는 행동</translation>
    </message>
    <message>
        <source>One of %1 and %2, drawn by lot, is closed in odd rounds, and the other in even rounds.</source>
        <translation>%1, %2 중 추첨한 하나는 홀수 라운드에, 다른 하나는 짝수 라운드에 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is closed in odd rounds, and %2 in even rounds.</source>
        <translation>%1은(는) 홀수 라운드에, %2은(는) 짝수 라운드에 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 takes no track before round %2.</source>
        <translation>%1에는 %2라운드부터 건설할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 costs %2, and counts as a tile and as one section.</source>
        <translation>%1: 비용은 %2이고, 타일 하나와 구간 하나로 칩니다.</translation>
    </message>
    <message>
        <source>Most in one turn</source>
        <translation>한 턴의 최대 개수</translation>
    </message>
    <message>
        <source>%1 for %2 players</source>
        <translation>%2인은 %1</translation>
    </message>
    <message>
        <source>%1: before income, one die sets what everyone pays, from 1 to 6: %2. What cash cannot pay comes off income.</source>
        <translation>%1: 수익을 받기 전에 주사위 하나로 모두가 낼 금액을 정합니다. 1부터 6까지 %2입니다. 못 낸 만큼 수익이 줄어듭니다.</translation>
    </message>
    <message>
        <source>+%1 income</source>
        <translation>수익 +%1</translation>
    </message>
    <message>
        <source>Light, from 1 to 6</source>
        <translation>밝은 구역 1~6</translation>
    </message>
    <message>
        <source>Dark, from 1 to 6</source>
        <translation>어두운 구역 1~6</translation>
    </message>
    <message>
        <source>Map: %1</source>
        <translation>맵: %1</translation>
    </message>
    <message>
        <source>This play’s map: %1</source>
        <translation>이 게임의 맵: %1</translation>
    </message>
    <message>
        <source>Id in records</source>
        <translation>기록에 쓰는 ID</translation>
    </message>
    <message>
        <source>With this many players</source>
        <translation>적용할 인원</translation>
    </message>
    <message>
        <source>Closed in odd rounds</source>
        <translation>홀수 라운드에 닫힘</translation>
    </message>
    <message>
        <source>Closed in even rounds</source>
        <translation>짝수 라운드에 닫힘</translation>
    </message>
    <message>
        <source>Drawn by lot at setup</source>
        <translation>준비할 때 추첨</translation>
    </message>
    <message>
        <source>Dollars on each face of the die, from 1 to 6</source>
        <translation>주사위 눈 1~6의 금액</translation>
    </message>
    <message>
        <source>Most shares</source>
        <translation>주식 한도</translation>
    </message>
    <message>
        <source>Points for each income</source>
        <translation>수익 1당 승점</translation>
    </message>
    <message>
        <source>Points against each share</source>
        <translation>주식 한 주당 감점</translation>
    </message>
    <message>
        <source>Growth dice for each player</source>
        <translation>플레이어당 상품 증가 주사위</translation>
    </message>
    <message>
        <source>Growth dice, whatever the count of players</source>
        <translation>인원과 상관없는 상품 증가 주사위</translation>
    </message>
    <message>
        <source>Tiles a turn</source>
        <translation>한 턴의 타일 수</translation>
    </message>
    <message>
        <source>Tiles for the Engineer</source>
        <translation>철도 기술자의 타일 수</translation>
    </message>
    <message>
        <source>Added cost of a coexisting tile</source>
        <translation>병렬 타일 추가 비용</translation>
    </message>
    <message>
        <source>Added cost of a crossing tile</source>
        <translation>교차 타일 추가 비용</translation>
    </message>
    <message>
        <source>Cost of a town before its exits</source>
        <translation>마을 기본 비용</translation>
    </message>
    <message>
        <source>Cost of each exit</source>
        <translation>출구당 비용</translation>
    </message>
    <message>
        <source>Cost of simple to crossing</source>
        <translation>단일을 교차로 바꾸는 비용</translation>
    </message>
    <message>
        <source>Cost of replacing in a town</source>
        <translation>마을에서 교체하는 비용</translation>
    </message>
    <message>
        <source>Cost of other replacing</source>
        <translation>그 밖의 교체 비용</translation>
    </message>
    <message>
        <source>Cost of redirecting</source>
        <translation>방향 전환 비용</translation>
    </message>
    <message>
        <source>Highest printed cost</source>
        <translation>인쇄된 비용의 최댓값</translation>
    </message>
    <message>
        <source>The map’s own actions</source>
        <translation>맵 고유 행동</translation>
    </message>
    <message>
        <source>Actions that are not on offer</source>
        <translation>고를 수 없는 행동</translation>
    </message>
    <message>
        <source>Two actions alternate</source>
        <translation>두 행동이 번갈아 닫힘</translation>
    </message>
    <message>
        <source>Terrain that opens late</source>
        <translation>나중에 열리는 지형</translation>
    </message>
    <message>
        <source>Printed links</source>
        <translation>인쇄된 노선</translation>
    </message>
    <message>
        <source>The fee in all for one tile, two, and so on</source>
        <translation>타일 1개, 2개, …의 총 수수료</translation>
    </message>
    <message>
        <source>The Engineer’s own fees</source>
        <translation>철도 기술자의 수수료</translation>
    </message>
    <message>
        <source>A levy before income</source>
        <translation>수익 전에 내는 부담금</translation>
    </message>
    <message>
        <source>Every link was paid. On this map one of them should be entered as nobody’s.</source>
        <translation>모든 노선이 수익을 받았습니다. 이 맵에서는 하나를 주인 없는 노선으로 입력해야 합니다.</translation>
    </message>
    <message>
        <source>Raise it again</source>
        <translation>한 번 더 증가</translation>
    </message>
    <message>
        <source>Income %1 × %2</source>
        <translation>수익 %1 × %2</translation>
    </message>
    <message>
        <source>Income × %1</source>
        <translation>수익 × %1</translation>
    </message>
    <message>
        <source>Shares %1 × %2</source>
        <translation>주식 %1 × %2</translation>
    </message>
    <message>
        <source>Shares × %1</source>
        <translation>주식 × %1</translation>
    </message>
    <message>
        <source>%1 short of the %2</source>
        <translation>%2 비용 %1 부족</translation>
    </message>
    <message>
        <source>%1 is %2 short of the %3, and loses that much income.</source>
        <translation>%1: %3 비용이 %2 모자라 그만큼 수익이 줄어듭니다.</translation>
    </message>
    <message>
        <source>Roll one die for the %1.</source>
        <translation>%1 주사위를 하나 굴리세요.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1일 때</translation>
    </message>
    <message>
        <source>%1, income %2</source>
        <translation>%1, 수익 %2</translation>
    </message>
    <message>
        <source>Die %1</source>
        <translation>주사위 %1</translation>
    </message>
    <message>
        <source>everyone pays %1</source>
        <translation>모두 %1 지불</translation>
    </message>
    <message>
        <source>No face of the die makes the %1 %2.</source>
        <translation>%1 비용이 %2인 주사위 눈은 없습니다.</translation>
    </message>
    <message>
        <source>%1: everyone pays %2 first.</source>
        <translation>%1: 모두 먼저 %2를 냅니다.</translation>
    </message>
    <message>
        <source>Short of the levy by $</source>
        <translation>부담금 부족액($)</translation>
    </message>
    <message>
        <source>Fill the goods display with %1 cubes.</source>
        <translation>상품 현황판에 큐브 %1개를 채우세요.</translation>
    </message>
    <message>
        <source>A share brings $5 now, costs $1 every round and %1 points at the end. The limit is %2.</source>
        <translation>주식 한 주에 지금 $5를 받고, 라운드마다 $1를 내며, 끝나면 %1점을 잃습니다. 한도는 %2주입니다.</translation>
    </message>
    <message>
        <source>This map has no printed links.</source>
        <translation>이 맵에는 인쇄된 노선이 없습니다.</translation>
    </message>
    <message>
        <source>%1: at most %2 in one turn.</source>
        <translation>%1: 한 턴에 %2개까지입니다.</translation>
    </message>
    <message>
        <source>The Engineer’s fee for one tile, two, and so on: %1.</source>
        <translation>철도 기술자의 수수료(타일 1개부터): %1.</translation>
    </message>
    <message>
        <source>The fee for one tile, two, and so on: %1.</source>
        <translation>수수료(타일 1개부터): %1.</translation>
    </message>
    <message>
        <source>This map has no new city %1.</source>
        <translation>이 맵에서는 신도시 %1 타일을 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>No new city is left to place.</source>
        <translation>남은 신도시가 없습니다.</translation>
    </message>
    <message>
        <source>It takes the place of a town and its tile. It is free, but leaves you one tile fewer.</source>
        <translation>마을과 그 타일을 대신해 놓습니다. 무료이지만 놓을 수 있는 타일이 하나 줄어듭니다.</translation>
    </message>
    <message>
        <source>For %1 players</source>
        <translation>%1인용만</translation>
    </message>
    <message numerus="yes">
        <source>%1 asks to take back “%2”, and the %n step(s) since.</source>
        <translation>
            <numerusform>%1의 요청: “%2” 입력과 그 뒤의 입력 %n개를 되돌립니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stratagems</source>
        <translation>스트라타젬</translation>
    </message>
    <message>
        <source>Best order</source>
        <translation>최적 순서</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>주사위 굴리기</translation>
    </message>
    <message>
        <source>yours: tap to leave</source>
        <translation>내 자리: 누르면 비웁니다</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>사용 중</translation>
    </message>
    <message>
        <source>Tap another seat to play it on this phone too.</source>
        <translation>다른 자리를 누르면 이 휴대폰에서 함께 플레이합니다.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>게임으로 돌아가기</translation>
    </message>
    <message>
        <source>Tap a number to see how it came about.</source>
        <translation>숫자를 누르면 내역을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>규칙 검색</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>차례</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>줄 추가</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Seats and language</source>
        <translation>자리와 언어</translation>
    </message>
    <message>
        <source>Tap to take back</source>
        <translation>누르면 취소</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that this phone is on the table’s Wi-Fi, and that the computer is awake and sharing. This page keeps trying.</source>
        <translation>호스트에 연결할 수 없습니다. 휴대폰이 같은 Wi-Fi에 있는지, 컴퓨터가 켜져 있고 공유 중인지 확인하세요. 계속 다시 시도합니다.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the host’s screen again.</source>
        <translation>더 이상 쓸 수 없는 링크입니다. 호스트 화면의 코드를 다시 스캔하세요.</translation>
    </message>
    <message>
        <source>This browser stores nothing, so keep this tab open. If you lose your seat, the host can free it.</source>
        <translation>이 브라우저는 아무것도 저장하지 않으니 탭을 닫지 마세요. 자리를 잃으면 호스트가 비워 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Someone else was quicker. Look again, and tap again if it still applies.</source>
        <translation>다른 사람이 먼저 입력했습니다. 화면을 확인하고 필요하면 다시 누르세요.</translation>
    </message>
    <message>
        <source>That is no longer on offer. Look again.</source>
        <translation>지금은 고를 수 없는 항목입니다. 화면을 다시 확인하세요.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>호스트</translation>
    </message>
    <message>
        <source>Your roll</source>
        <translation>내가 굴릴 차례</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>%1 차례입니다</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>동의</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Host asked</source>
        <translation>요청함</translation>
    </message>
    <message>
        <source>Ask to undo</source>
        <translation>실행 취소 요청</translation>
    </message>
    <message>
        <source>once everyone has tapped this</source>
        <translation>모두 누르면 진행합니다</translation>
    </message>
    <message>
        <source>Adjust…</source>
        <translation>조정…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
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
        <translation>B 기지, +1 식민지, S 정거장, P 핵 항구, ☢ 매장지, ✦ 유물, α 코어, ! 무방비.</translation>
    </message>
    <message>
        <source>This ends the game. Are you sure?</source>
        <translation>게임이 끝납니다. 계속할까요?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>End the universe for everyone?</source>
        <translation>모두의 우주를 여기서 끝낼까요?</translation>
    </message>
    <message>
        <source>ousting %1</source>
        <translation>%1 몰아냄</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>득점</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>하나 더</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>%1개 중</translation>
    </message>
    <message>
        <source>Using</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>명중</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>운드</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>플레이어 %1</translation>
    </message>
    <message>
        <source>That entry has since been changed or taken back. Cancel, and look at the log again.</source>
        <translation>그 항목은 그사이 바뀌었거나 취소되었습니다. 취소하고 로그를 다시 확인하세요.</translation>
    </message>
    <message>
        <source>On the map: %1 Arrows and Space work too.</source>
        <translation>지도 기호: %1 방향키와 스페이스도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Next universe</source>
        <translation>다음 우주</translation>
    </message>
    <message>
        <source>the last tap</source>
        <translation>마지막 입력</translation>
    </message>
    <message>
        <source>Taken back: %1.</source>
        <translation>취소됨: %1.</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>완료: %1.</translation>
    </message>
    <message>
        <source>%1 (ours)</source>
        <translation>%1 (사본)</translation>
    </message>
    <message>
        <source>Entry %1 then reads: %2.</source>
        <translation>항목 %1의 내용이 바뀝니다: %2.</translation>
    </message>
    <message>
        <source>To lay siege, first copy your catapult’s whole track: tap every space’s bonus, in order.</source>
        <translation>공성하려면 먼저 투석기의 트랙 전체를 입력하세요. 모든 칸의 보너스를 순서대로 누릅니다.</translation>
    </message>
    <message>
        <source>If your catapult has more spaces, correct its track on the Box tab.</source>
        <translation>투석기에 칸이 더 있다면 구성물 탭에서 트랙을 고치세요.</translation>
    </message>
    <message>
        <source>Remove %1’s army.</source>
        <translation>%1의 군대를 제거하세요.</translation>
    </message>
    <message numerus="yes">
        <source>No land takes a second monument, and the active armies hold %n land(s).</source>
        <translation>
            <numerusform>한 땅에는 기념물을 하나만 세울 수 있고, 활동 군대가 차지한 땅은 %n개입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The universe ends after %n more.</source>
        <translation>
            <numerusform>%n장이 더 나오면 우주가 끝납니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bonuses carry over, and do not decide this universe.</source>
        <translation>보너스는 이월만 되며, 이번 우주의 승패에는 반영되지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n model(s).</source>
        <translation>
            <numerusform>모델 %n개를 제거하세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One model has %n wound(s) left.</source>
        <translation>
            <numerusform>모델 하나는 운드가 %n 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>If “%1” applies now, allow it anyway.</source>
        <translation>지금 “%1” 규칙이 적용된다면 그래도 허용하세요.</translation>
    </message>
    <message>
        <source>Roll one at a time. Once %1 have failed, the rest fall on %2 and need %3+.</source>
        <translation>하나씩 굴리세요. %1개가 실패하면 나머지는 %2에게 가며 %3+가 필요합니다.</translation>
    </message>
    <message>
        <source>Roll one at a time. Once %1 have failed, the rest fall on %2 and count as failed.</source>
        <translation>하나씩 굴리세요. %1개가 실패하면 나머지는 %2에게 가며 실패로 칩니다.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>음수</translation>
    </message>
    <message>
        <source>It pays %1 Nn.</source>
        <translation>%1 Nn을 받습니다.</translation>
    </message>
    <message>
        <source>The next play goes on to Universe %1.</source>
        <translation>다음 플레이는 우주 %1부터 이어집니다.</translation>
    </message>
    <message>
        <source>%1 + D6; may still charge</source>
        <translation>%1 + D6, 돌격 가능</translation>
    </message>
</context>
<context>
    <name>tableside::TopBar</name>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>실행 취소: %1</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>조정</translation>
    </message>
</context>
<context>
    <name>tableside::TopicPage</name>
    <message>
        <source>Topic</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>No topic has those words.</source>
        <translation>일치하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Set this at setup</source>
        <translation>게임 준비에서 설정</translation>
    </message>
</context>
<context>
    <name>tableside::WakeLock</name>
    <message>
        <source>A game is being played</source>
        <translation>게임 진행 중</translation>
    </message>
</context>
<context>
    <name>tableside::history::BattlePage</name>
    <message>
        <source>History battle</source>
        <translation>세계의 역사 전투</translation>
    </message>
</context>
<context>
    <name>tableside::history::CardsModel</name>
    <message>
        <source>Add an empire…</source>
        <translation>제국 추가…</translation>
    </message>
    <message>
        <source>Tap a line to change it</source>
        <translation>눌러서 변경</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>군대</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>시작 건축물</translation>
    </message>
</context>
<context>
    <name>tableside::history::CardsTab</name>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>구성물</translation>
    </message>
</context>
<context>
    <name>tableside::history::RegionsTab</name>
    <message>
        <source>Regions</source>
        <translation>지역</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
</context>
<context>
    <name>tableside::history::SourcesTab</name>
    <message>
        <source>Points</source>
        <translation>승점</translation>
    </message>
    <message>
        <source>Points by epoch</source>
        <translation>시대별 승점</translation>
    </message>
</context>
<context>
    <name>tableside::neutronium::MapTab</name>
    <message>
        <source>Map</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>Neutronium combat</source>
        <translation>뉴트로늄 전투</translation>
    </message>
</context>
<context>
    <name>tableside::neutronium::MapView</name>
    <message>
        <source>Hex map</source>
        <translation>헥스 맵</translation>
    </message>
</context>
<context>
    <name>tableside::neutronium::PiecesSide</name>
    <message>
        <source>Pieces and cards</source>
        <translation>말과 카드</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>토큰</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>기지</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>항구</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>유물</translation>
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
        <translation>상품 현황판</translation>
    </message>
</context>
<context>
    <name>tableside::steam::GoodsTab</name>
    <message>
        <source>Goods</source>
        <translation>상품</translation>
    </message>
</context>
<context>
    <name>tableside::steam::MapEditor</name>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>%1 is deleted. Plays keep their own copy.</source>
        <translation>%1 지도를 삭제했습니다. 기존 플레이에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>Age of Steam maps</source>
        <translation>에이지 오브 스팀 맵</translation>
    </message>
    <message>
        <source>Share as a file…</source>
        <translation>파일로 공유…</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>변경 내용은 자동으로 저장됩니다.</translation>
    </message>
    <message>
        <source>This map is built in. Change anything, and you get a copy of your own.</source>
        <translation>기본 제공 맵입니다. 수정하면 사본이 만들어집니다.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>맵 편집기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Not saved yet. %1</source>
        <translation>아직 저장되지 않았습니다. %1</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>파일 열기</translation>
    </message>
    <message>
        <source>A map has no such fields, so these were left out: %1</source>
        <translation>맵에서 쓰지 않는 필드는 제외했습니다: %1</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>%1에 저장했습니다.</translation>
    </message>
    <message>
        <source>Chips or full books…</source>
        <translation>칩 또는 전체 장부…</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ArmiesScreen</name>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>새 아미</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>아미</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>리스트 열기…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>리스트 붙여넣기</translation>
    </message>
    <message>
        <source>Reading the BSData folder…</source>
        <translation>BSData 폴더 읽는 중…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 읽는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Open, paste or drop an army list. Every change is saved as you make it.</source>
        <translation>아미 리스트를 열거나 붙여넣거나 끌어다 놓으세요. 변경 내용은 자동으로 저장됩니다.</translation>
    </message>
    <message>
        <source>Open an army list</source>
        <translation>아미 리스트 열기</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>붙여넣은 리스트</translation>
    </message>
    <message>
        <source>Dropped list</source>
        <translation>끌어 놓은 리스트</translation>
    </message>
    <message>
        <source>There is no text to read. Copy the list in your list builder first.</source>
        <translation>읽을 텍스트가 없습니다. 먼저 리스트 빌더에서 리스트를 복사하세요.</translation>
    </message>
    <message>
        <source>Get datasheets…</source>
        <translation>데이터시트 받기…</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ArmyOverview</name>
    <message>
        <source>Army name</source>
        <translation>아미 이름</translation>
    </message>
    <message>
        <source>Try an attack</source>
        <translation>공격 계산</translation>
    </message>
    <message>
        <source>No armies are saved. Open a list, paste one or drop one here, or start a new army.</source>
        <translation>저장된 아미가 없습니다. 리스트를 열거나, 붙여넣거나, 여기에 끌어다 놓거나, 새 아미를 만드세요.</translation>
    </message>
    <message>
        <source>Saved armies</source>
        <translation>저장된 아미</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>유닛</translation>
    </message>
    <message>
        <source>Add a unit</source>
        <translation>유닛 추가</translation>
    </message>
    <message>
        <source>Delete army</source>
        <translation>아미 삭제</translation>
    </message>
    <message>
        <source>%1. Tap a unit to see or change it.</source>
        <translation>%1. 유닛을 누르면 보거나 수정할 수 있습니다.</translation>
    </message>
    <message>
        <source>This army has no units yet.</source>
        <translation>이 아미에는 아직 유닛이 없습니다.</translation>
    </message>
    <message>
        <source>Army and detachment rules</source>
        <translation>아미 및 디태치먼트 규칙</translation>
    </message>
    <message>
        <source>Not understood: tap one to say what it does</source>
        <translation>해석하지 못함: 눌러서 효과를 입력하세요</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ArmyShelf</name>
    <message>
        <source>Added %1.</source>
        <translation>추가했습니다: %1</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>삭제했습니다: %1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>저장했습니다.</translation>
    </message>
    <message>
        <source>Added a unit. Tap a value to change it.</source>
        <translation>유닛을 추가했습니다. 값을 눌러 바꾸세요.</translation>
    </message>
    <message>
        <source>This is the copy of %1.</source>
        <translation>%1의 사본입니다.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>제거했습니다: %1</translation>
    </message>
    <message>
        <source>Undid the last change to %1.</source>
        <translation>%1의 마지막 변경을 취소했습니다.</translation>
    </message>
    <message>
        <source>Saved for every unit with the text of %1.</source>
        <translation>%1 능력과 문구가 같은 모든 유닛에 적용했습니다.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::AttackPanel</name>
    <message>
        <source>Roll the dice</source>
        <translation>주사위 굴리기</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Best order</source>
        <translation>최적 순서</translation>
    </message>
    <message>
        <source>Modifiers (%1)</source>
        <translation>보정 (%1)</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>수정…</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>차트</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::AttackScreen</name>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Best targets</source>
        <translation>최적 대상</translation>
    </message>
    <message>
        <source>Other rolls</source>
        <translation>기타 굴림</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>사격</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>백병전</translation>
    </message>
    <message>
        <source>10th</source>
        <translation>10판</translation>
    </message>
    <message>
        <source>11th</source>
        <translation>11판</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>공격자</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Armies…</source>
        <translation>아미…</translation>
    </message>
    <message>
        <source>40K attack</source>
        <translation>40K 공격</translation>
    </message>
    <message>
        <source>Keep the losses</source>
        <translation>손실 유지</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>공수 교대</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Quick attack</source>
        <translation>빠른 공격</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>아미</translation>
    </message>
    <message>
        <source>Save as a unit</source>
        <translation>유닛으로 저장</translation>
    </message>
    <message>
        <source>Names are also found in BSData’s datasheets.</source>
        <translation>BSData의 데이터시트에서도 이름을 찾습니다.</translation>
    </message>
    <message>
        <source>The datasheets were not read. %1</source>
        <translation>데이터시트를 읽지 못했습니다. %1</translation>
    </message>
    <message>
        <source>A weapon: 10x A2 BS3+ S4 AP-1 D1, sus 1, reroll wound 1s. Part several weapons with “;”.
A target: 3x T6 2+ W3 4++ 6+++ cover.
A unit: the first letters of its name, such as 10 lamp.</source>
        <translation>무기: 10x A2 BS3+ S4 AP-1 D1, sus 1, reroll wound 1s. 무기가 여럿이면 “;”로 나눕니다.
대상: 3x T6 2+ W3 4++ 6+++ cover.
유닛: 이름의 앞 글자. 예: 10 lamp</translation>
    </message>
    <message>
        <source>Get datasheets…</source>
        <translation>데이터시트 받기…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Save the attacker</source>
        <translation>공격자 저장</translation>
    </message>
    <message>
        <source>Save the target</source>
        <translation>대상 저장</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Names are found in your saved armies. With BSData’s datasheets, any unit can be found.</source>
        <translation>저장한 아미에서 이름을 찾습니다. BSData의 데이터시트를 받으면 모든 유닛을 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Reading the datasheets…</source>
        <translation>데이터시트를 읽는 중…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::BestTargetsPage</name>
    <message>
        <source>Best targets</source>
        <translation>최적 대상</translation>
    </message>
    <message>
        <source>%1: army</source>
        <translation>%1: 아미</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>공격자</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>The points that each unit can expect to destroy, in the open and at full range. A target with no points counts as 100. Tap one to open that attack.</source>
        <translation>엄폐 없이 최대 사거리에서 각 유닛이 격파할 포인트의 기댓값입니다. 포인트가 없는 대상은 100으로 봅니다. 누르면 그 공격이 열립니다.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::BoardModel</name>
    <message>
        <source>%1, can act</source>
        <translation>%1, 행동 가능</translation>
    </message>
    <message>
        <source>%1, can be targeted</source>
        <translation>%1, 대상 지정 가능</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::BoardPage</name>
    <message>
        <source>The other army</source>
        <translation>상대 아미</translation>
    </message>
    <message>
        <source>%1’s units</source>
        <translation>%1의 유닛</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::BoardTab</name>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ChangeForm</name>
    <message>
        <source>or dice</source>
        <translation>또는 주사위</translation>
    </message>
    <message>
        <source>Remove this change</source>
        <translation>이 변경 삭제</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::DamageModel</name>
    <message>
        <source>Unit</source>
        <translation>유닛</translation>
    </message>
    <message>
        <source>Wounds dealt</source>
        <translation>입힌 운드</translation>
    </message>
    <message>
        <source>Wounds taken</source>
        <translation>받은 운드</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::DatasheetCard</name>
    <message>
        <source>Abilities</source>
        <translation>능력</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::DatasheetsDialog</name>
    <message>
        <source>Get datasheets</source>
        <translation>데이터시트 받기</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>폴더 선택…</translation>
    </message>
    <message>
        <source>Use a zip…</source>
        <translation>zip 파일 선택…</translation>
    </message>
    <message>
        <source>Choose the folder of BSData files</source>
        <translation>BSData 파일 폴더 선택</translation>
    </message>
    <message>
        <source>Choose the zip of BSData files</source>
        <translation>BSData zip 파일 선택</translation>
    </message>
    <message>
        <source>Downloading: %1 KiB so far.</source>
        <translation>다운로드 중: %1 KiB</translation>
    </message>
    <message>
        <source>Reading the datasheets…</source>
        <translation>데이터시트를 읽는 중…</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>변경된 내용은 없습니다. %1</translation>
    </message>
    <message>
        <source>The datasheets are ready.</source>
        <translation>데이터시트가 준비되었습니다.</translation>
    </message>
    <message>
        <source>Update %1th edition</source>
        <translation>%1판 업데이트</translation>
    </message>
    <message>
        <source>Download %1th edition</source>
        <translation>%1판 다운로드</translation>
    </message>
    <message>
        <source>Your copy is from %1</source>
        <translation>받은 날짜: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>The datasheets are the work of the volunteers of BSData, and come from their repository at github.com/BSData. Tableside uses the internet only when you ask for a download.</source>
        <translation>데이터시트는 BSData 자원봉사자들이 만든 자료로, github.com/BSData 저장소에서 가져옵니다. Tableside는 다운로드를 요청할 때만 인터넷을 사용합니다.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::DiceToRoll</name>
    <message>
        <source>Dice to roll</source>
        <translation>굴릴 주사위</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::Download</name>
    <message>
        <source>It is larger than the limit of 16 MiB.</source>
        <translation>크기 한도인 16 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>It could not be saved: %1</source>
        <translation>저장하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>다운로드를 취소했습니다.</translation>
    </message>
    <message>
        <source>The server answered with error %1.</source>
        <translation>서버에서 %1 오류가 발생했습니다.</translation>
    </message>
    <message>
        <source>The connection failed: %1</source>
        <translation>연결에 실패했습니다: %1</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::EffectForm</name>
    <message>
        <source>Conditions…</source>
        <translation>조건…</translation>
    </message>
    <message>
        <source>Add a change</source>
        <translation>변경 추가</translation>
    </message>
    <message>
        <source>Remove effect</source>
        <translation>효과 삭제</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::GuidePanel</name>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>주사위 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ListImporter</name>
    <message>
        <source>A BSData folder is being read. Wait for it, or cancel it.</source>
        <translation>BSData 폴더를 읽는 중입니다. 기다리거나 취소하세요.</translation>
    </message>
    <message>
        <source>Lists that you paste from now on are filled in from %1.</source>
        <translation>이제부터 붙여넣는 리스트는 %1의 자료로 채웁니다.</translation>
    </message>
    <message>
        <source>The BSData folder was not read. %1</source>
        <translation>BSData 폴더를 읽지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Filled in %1 from %2.</source>
        <translation>%1 목록을 %2의 자료로 채웠습니다.</translation>
    </message>
    <message>
        <source>Added %1. Some units have no statistics: type them in, or get datasheets.</source>
        <translation>%1 목록을 추가했습니다. 능력치가 없는 유닛은 직접 입력하거나 데이터시트를 받으세요.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::MissionsScreen</name>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Mission pack</source>
        <translation>미션 팩</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>New primary</source>
        <translation>새 주 미션</translation>
    </message>
    <message>
        <source>New secondary</source>
        <translation>새 보조 미션</translation>
    </message>
    <message>
        <source>Every change is saved as you make it. A battle keeps the pack that it began with.</source>
        <translation>변경 내용은 자동으로 저장됩니다. 진행 중인 전투는 시작할 때의 팩을 그대로 씁니다.</translation>
    </message>
    <message>
        <source>Choose the folder of 40kdc-data</source>
        <translation>40kdc-data 폴더 선택</translation>
    </message>
    <message>
        <source>Open a mission pack, or the zip of 40kdc-data</source>
        <translation>미션 팩 또는 40kdc-data zip 파일 열기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>미션</translation>
    </message>
    <message>
        <source>Download 11th edition’s</source>
        <translation>11판 미션 다운로드</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>폴더 선택…</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>새 팩</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>저장했습니다.</translation>
    </message>
    <message>
        <source>Downloading: %1 KiB so far.</source>
        <translation>다운로드 중: %1 KiB</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>변경된 내용은 없습니다. %1</translation>
    </message>
    <message>
        <source>Share as a file…</source>
        <translation>파일로 공유…</translation>
    </message>
    <message>
        <source>%1 (primary)</source>
        <translation>%1 (주 미션)</translation>
    </message>
    <message>
        <source>Award %1</source>
        <translation>항목 %1</translation>
    </message>
    <message>
        <source>Add an award</source>
        <translation>항목 추가</translation>
    </message>
    <message>
        <source>Remove the award</source>
        <translation>항목 삭제</translation>
    </message>
    <message>
        <source>The whole card</source>
        <translation>카드 전체</translation>
    </message>
    <message>
        <source>Copy the card</source>
        <translation>카드 복사</translation>
    </message>
    <message>
        <source>Delete the card</source>
        <translation>카드 삭제</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>팩</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>팩 삭제</translation>
    </message>
    <message>
        <source>Missions…</source>
        <translation>미션…</translation>
    </message>
    <message>
        <source>The change that could not be saved has been dropped.</source>
        <translation>저장할 수 없었던 변경은 버렸습니다.</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::NeededFaces</name>
    <message>
        <source>Needs</source>
        <translation>필요한 눈</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::OddsChart</name>
    <message>
        <source>Wounds</source>
        <translation>운드</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>이상</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Pinned, %1: %2</source>
        <translation>고정됨, %1: %2</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>고정됨</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>Wounds lost (chance in %)</source>
        <translation>잃은 운드(확률 %)</translation>
    </message>
    <message>
        <source>Models slain (chance in %)</source>
        <translation>처치 모델(확률 %)</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>to destroy the unit</source>
        <translation>유닛 격파</translation>
    </message>
    <message>
        <source>of %1 slain on average</source>
        <translation>평균 처치 (%1 중)</translation>
    </message>
    <message>
        <source>wounds lost</source>
        <translation>잃는 운드</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ProspectsModel</name>
    <message>
        <source>%1 slain</source>
        <translation>처치 %1</translation>
    </message>
    <message>
        <source>%1 to kill</source>
        <translation>격파 확률 %1</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::ReportTab</name>
    <message>
        <source>Damage by unit</source>
        <translation>유닛별 데미지</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>리포트</translation>
    </message>
    <message>
        <source>Score by round</source>
        <translation>라운드별 점수</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::SheetSection</name>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::SidePanel</name>
    <message>
        <source>Try %1</source>
        <translation>예: %1</translation>
    </message>
    <message>
        <source>Clear the line</source>
        <translation>입력 지우기</translation>
    </message>
    <message>
        <source>Units and recent lines</source>
        <translation>유닛과 최근 입력</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::StepRow</name>
    <message>
        <source>Rolled so far</source>
        <translation>지금까지의 굴림</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::UnitEditor</name>
    <message>
        <source>Unit name</source>
        <translation>유닛 이름</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>포인트</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>키워드</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>지휘 대상</translation>
    </message>
    <message>
        <source>Back to the army</source>
        <translation>아미로 돌아가기</translation>
    </message>
    <message>
        <source>Copy unit</source>
        <translation>유닛 복사</translation>
    </message>
    <message>
        <source>Remove unit</source>
        <translation>유닛 제거</translation>
    </message>
    <message>
        <source>Dismiss warnings</source>
        <translation>경고 지우기</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>프로필</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>프로필 추가</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>무기 추가</translation>
    </message>
    <message>
        <source>Add a mode</source>
        <translation>모드 추가</translation>
    </message>
    <message>
        <source>Who carries what</source>
        <translation>장비 배정</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>능력</translation>
    </message>
    <message>
        <source>Add an ability</source>
        <translation>능력 추가</translation>
    </message>
    <message>
        <source>Saves with a condition</source>
        <translation>조건부 세이브</translation>
    </message>
    <message>
        <source>Add a save</source>
        <translation>세이브 추가</translation>
    </message>
    <message>
        <source>Split off a model</source>
        <translation>모델 하나 분리</translation>
    </message>
    <message>
        <source>Dies sooner</source>
        <translation>먼저 제거</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>유닛 없음</translation>
    </message>
    <message>
        <source>%1 (unit %2)</source>
        <translation>%1 (유닛 %2)</translation>
    </message>
    <message>
        <source>Tap a weapon to give it to these models, or to take it away.</source>
        <translation>무기를 눌러 이 모델들에게 주거나 빼세요.</translation>
    </message>
    <message>
        <source>Models die from the top down. Tap a line to change its weapons.</source>
        <translation>모델은 위에서부터 제거됩니다. 줄을 눌러 무기를 바꾸세요.</translation>
    </message>
    <message>
        <source>How they were read: tap one to correct it</source>
        <translation>해석 결과: 눌러서 수정하세요</translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::WhatToRoll</name>
    <message>
        <source>Hit</source>
        <translation>명중</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>운드</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>세이브</translation>
    </message>
    <message>
        <source>What to roll: %1</source>
        <translation>굴릴 눈: %1</translation>
    </message>
</context>
</TS>
